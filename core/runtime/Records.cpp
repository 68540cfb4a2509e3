#include "core/runtime/Records.h"

namespace grandstand {
namespace {

glm::vec2 fold(glm::vec2 flat) {
    return (1.0F - glm::abs(glm::vec2(flat.y, flat.x))) * glm::vec2(flat.x < 0 ? -1 : 1, flat.y < 0 ? -1 : 1);
}

} // namespace

PackedDirection packDirection(glm::vec3 direction) {
    const glm::vec2 flat = inPlan(direction) / (std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z));
    return PackedDirection(glm::round((direction.y < 0 ? fold(flat) : flat) * 127.0F));
}

glm::vec3 unpackDirection(PackedDirection packed) {
    const glm::vec2 flat = glm::vec2(packed) / 127.0F;
    const float y = 1 - std::abs(flat.x) - std::abs(flat.y);
    return glm::normalize(atHeight(y < 0 ? fold(flat) : flat, y));
}

} // namespace grandstand
