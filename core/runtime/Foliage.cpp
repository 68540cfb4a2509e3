#include "core/runtime/Foliage.h"

#include "core/runtime/Gaze.h"

namespace grandstand {
namespace {

float signOf(float value) {
    return value < 0 ? -1 : 1;
}

glm::vec3 guard(glm::vec3 normal, glm::vec3 stem, glm::vec3 toEye, float least) {
    const float seen = glm::dot(normal, toEye);
    if (std::abs(seen) >= least) {
        return normal;
    }
    const glm::vec3 acrossStem = toEye - stem * glm::dot(toEye, stem);
    const float most = glm::length(acrossStem);
    if (most > 1e-3F) {
        const glm::vec3 towards = acrossStem / most;
        const glm::vec3 aside = glm::cross(stem, towards);
        const float cosine = std::min(least / most, 1.0F);
        normal = towards * (signOf(seen) * cosine) +
                 aside * (signOf(glm::dot(normal, aside)) * std::sqrt(1 - cosine * cosine));
    }
    // Where turning about the stem was enough, this last turn in 3D changes nothing.
    const glm::vec3 edgeOn = unitOr(normal - toEye * glm::dot(normal, toEye), anyPerpendicular(toEye));
    return toEye * (signOf(seen) * least) + edgeOn * std::sqrt(1 - least * least);
}

} // namespace

glm::vec3 leafNormal(const Pack::LeafGroup& group, const LeafRecord& leaf, const LeafView& view) {
    const glm::vec3 toEye = unitOr(view.eye - leaf.anchor, {0, 0, 1});
    glm::vec3 normal = unpackDirection(leaf.normal);
    if (group.facing != Pack::Facing::Fixed) {
        const glm::vec3 aim = group.facing == Pack::Facing::Eye ? toEye : view.back;
        normal = group.upright ? unitOr(atHeight(inPlan(aim), 0), normal) : aim;
    }

    return guard(normal, unpackDirection(leaf.stem), toEye, std::sin(guardBand(group.guardAngle)));
}

WindFrame windAt(const Conditions& conditions, double time) {
    const glm::dvec4 hertz(0.3, 0.9, 4.2, 0.07);
    return {facing(static_cast<float>(glm::radians(conditions.windDirection))) *
                static_cast<float>(conditions.windStrength),
            glm::vec4(glm::fract(hertz * time)) * fullTurn};
}

TreeDetail treeDetail(float screenShare) {
    if (screenShare > 0.3F) {
        return {};
    }
    return screenShare > 0.15F ? TreeDetail{2, 1.35F, 1} : TreeDetail{4, 1.85F, 1};
}

} // namespace grandstand
