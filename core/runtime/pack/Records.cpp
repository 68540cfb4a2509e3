#include "core/runtime/pack/Records.h"

namespace grandstand {
namespace {

glm::vec2 fold(glm::vec2 flat) {
    // Adding 0 turns -0 into 0.
    return {std::copysign(1 - std::abs(flat.y), flat.x + 0.0F), std::copysign(1 - std::abs(flat.x), flat.y + 0.0F)};
}

} // namespace

PackedDirection packDirection(glm::vec3 direction) {
    const glm::vec2 flat = inPlan(direction) / (std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z));
    const glm::vec2 steps = (direction.y < 0 ? fold(flat) : flat) * 127.0F;
    return {std::lrint(steps.x), std::lrint(steps.y)};
}

glm::vec3 unpackDirection(PackedDirection packed) {
    const glm::vec2 flat = glm::vec2(packed) / 127.0F;
    const float y = 1 - std::abs(flat.x) - std::abs(flat.y);
    return glm::normalize(atHeight(y < 0 ? fold(flat) : flat, y));
}

} // namespace grandstand
