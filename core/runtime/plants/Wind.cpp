#include "core/runtime/plants/Wind.h"

namespace grandstand {

glm::vec3 WindFrame::forceAt(glm::vec3 place) const {
    const float phase = phases.w - 0.07F * glm::dot(place, unitOr(force, worldUp));
    return force * (1 + gusts * (0.6F * std::sin(2 * phase) + 0.3F * std::sin(5 * phase)));
}

WindFrame windAt(const Conditions& conditions, double time) {
    const glm::dvec4 hertz(0.3, 0.9, 4.2, 0.045);
    return {facing(static_cast<float>(glm::radians(conditions.windDirection))) *
                static_cast<float>(conditions.windStrength),
            glm::vec4(glm::fract(hertz * time)) * fullTurn, static_cast<float>(conditions.windGusts)};
}

glm::vec3 TreeWind::sway(glm::vec3 point) const {
    const float up = point.y / height;
    const glm::vec3 trunk = force * (0.03F * height * up * up * (0.8F + 0.6F * std::sin(phases.x)));
    const glm::vec3 limbPhases =
        phases.y + (7.0F * glm::vec3(point.y, point.z, point.x) + 4.0F * glm::vec3(point.z, point.x, point.y)) / height;
    const float reach = 0.03F * glm::length(force) * glm::length(inPlan(point)) * std::clamp(5 * up, 0.0F, 1.0F);
    return point + trunk + glm::sin(limbPhases) * reach;
}

TreeWind windOn(const Pack::Species& species, const TreeRecord& tree, const WindFrame& wind) {
    const glm::vec3 force = wind.forceAt(tree.position) * static_cast<float>(species.sway);
    const float yaw = glm::radians(tree.yawDegrees);
    return {{glm::dot(force, across(yaw)), 0, glm::dot(force, facing(yaw))},
            glm::vec3(wind.phases) + wrapAngle(glm::dot(inPlan(tree.position), {0.37F, 0.61F})),
            std::max(species.bounds.high.y, 0.1F)};
}

} // namespace grandstand
