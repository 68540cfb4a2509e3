#include "core/runtime/plants/Wind.h"

namespace grandstand {
namespace {

/// How a gust's phase lags downwind.
constexpr float gustRadiansPerMetre = 0.07F;
/// In a gale, about how far the top moves for each metre of height, and a limb for each metre of reach.
constexpr float trunkBend = 0.03F;
constexpr float limbBend = 0.03F;
constexpr double trunkHertz = 0.3;
constexpr double limbHertz = 0.9;
constexpr double flutterHertz = 4.2;
constexpr double gustHertz = 0.045;

} // namespace

glm::vec3 WindFrame::forceAt(glm::vec3 place) const {
    constexpr float slowGust = 0.6F;
    constexpr float fastGust = 0.3F;
    const float phase = phases.w - gustRadiansPerMetre * glm::dot(place, unitOr(force, worldUp));
    return force * (1 + gusts * (slowGust * std::sin(2 * phase) + fastGust * std::sin(5 * phase)));
}

WindFrame windAt(const Conditions& conditions, double time) {
    const glm::dvec4 hertz(trunkHertz, limbHertz, flutterHertz, gustHertz);
    return {.force = facing(static_cast<float>(glm::radians(conditions.windDirection))) *
                     static_cast<float>(conditions.windStrength),
            .phases = glm::vec4(glm::fract(hertz * time)) * fullTurn,
            .gusts = static_cast<float>(conditions.windGusts)};
}

glm::vec3 TreeWind::sway(glm::vec3 point) const {
    constexpr float steadyShare = 0.8F;
    constexpr float swingShare = 0.6F;
    // In radians over the tree's height, so that limbs do not move in step.
    constexpr float firstPhaseRate = 7.0F;
    constexpr float secondPhaseRate = 4.0F;
    // Limbs move fully from a fifth of the height up.
    constexpr int limbFadeInRate = 5;
    const float up = point.y / height;
    const glm::vec3 trunk = force * (trunkBend * height * up * up * (steadyShare + swingShare * std::sin(phases.x)));
    const glm::vec3 limbPhases = phases.y + (firstPhaseRate * glm::vec3(point.y, point.z, point.x) +
                                             secondPhaseRate * glm::vec3(point.z, point.x, point.y)) /
                                                height;
    const float reach =
        limbBend * glm::length(force) * glm::length(inPlan(point)) * std::clamp(limbFadeInRate * up, 0.0F, 1.0F);
    return point + trunk + glm::sin(limbPhases) * reach;
}

TreeWind windOn(const Pack::Species& species, const TreeRecord& tree, const WindFrame& wind) {
    constexpr glm::vec2 phasePerMetre(0.37F, 0.61F);
    constexpr float leastHeight = 0.1F;
    const glm::vec3 force = wind.forceAt(tree.position) * static_cast<float>(species.sway);
    const float yaw = glm::radians(tree.yawDegrees);
    return {.force = {glm::dot(force, across(yaw)), 0, glm::dot(force, facing(yaw))},
            .phases = glm::vec3(wind.phases) + wrapAngle(glm::dot(inPlan(tree.position), phasePerMetre)),
            .height = std::max(species.bounds.high.y, leastHeight)};
}

} // namespace grandstand
