#include "core/characters/motion/Limb.h"

namespace grandstand {

LimbMoves reachWith(const Limb& limb, glm::vec3 root, glm::vec3 target, glm::vec3 pole) {
    const glm::vec3 axis = unitOr(target - root, -worldUp);
    const glm::vec3 hinge = unitOr(glm::cross(pole, axis), anyPerpendicular(axis));
    const auto boneMove = [&](glm::vec3 restFrom, glm::vec3 restTo, glm::vec3 from, glm::vec3 to) {
        return RigidMove::taking(
            restFrom, from, frameAlong(to - from, hinge) * glm::conjugate(frameAlong(restTo - restFrom, limb.hinge)));
    };
    const float upper = glm::distance(limb.root, limb.middle);
    const float lower = glm::distance(limb.middle, limb.end);
    if (!limb.bends || upper * lower == 0) {
        const RigidMove whole = RigidMove::taking(limb.root, root, glm::quat(unitOr(limb.end - limb.root, axis), axis));
        return {whole, whole};
    }
    const float shortest = std::abs(upper - lower) + 0.2F * std::min(upper, lower);
    const float span = std::clamp(glm::distance(root, target), shortest, upper + lower);
    const float along = (upper * upper - lower * lower + span * span) / (2 * span);
    const float aside = std::sqrt(std::max(upper * upper - along * along, 0.0F));
    const glm::vec3 middle = root + axis * along + glm::cross(axis, hinge) * aside;
    return {boneMove(limb.root, limb.middle, root, middle),
            boneMove(limb.middle, limb.end, middle, root + axis * span)};
}

} // namespace grandstand
