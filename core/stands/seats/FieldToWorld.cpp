#include "core/stands/seats/FieldToWorld.h"

namespace grandstand {

Block toWorld(Block block, const FieldFrame& field) {
    if (field != FieldFrame()) {
        block.position = rounded(field.toWorld(block.position), 1000);
        block.yaw = rounded(std::remainder(block.yaw + field.yaw, 360), 1000);
    }
    return block;
}

Block toField(Block block, const FieldFrame& field) {
    return toWorld(std::move(block), field.inverse());
}

std::array<glm::vec3, 4> cornersOf(const Field& field, glm::dvec2 center, glm::dvec2 halfSize) {
    const auto corner = [&](double x, double z) {
        return atHeight(field.frame().toWorld(center + halfSize * glm::dvec2(x, z)), static_cast<float>(field.level));
    };
    return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

} // namespace grandstand
