#pragma once

#include "core/project/schema/Schema.h"

namespace grandstand {

/// A turn about `pivot`, in degrees of yaw, and then a shift.
struct Motion {
    glm::dvec3 shift{0};
    double turn = 0;
    glm::dvec2 pivot{0};
};

/// The axis of field space that a mirror reverses: X swaps the ends, and Z the sides.
enum class Mirror { X, Z };

/// To the millimetre or the thousandth of a degree, so that values stay readable.
double tidy(double value);
glm::dvec3 tidy(glm::dvec3 point);

glm::dvec3 movedBy(glm::dvec3 point, const Motion& motion);

/// Moves an item that has a position and a yaw. Fails where it would leave the world.
template <class Placed>
Result<> applyMotion(Placed& item, const Motion& motion) {
    item.position = movedBy(item.position, motion);
    if (motion.turn != 0) {
        item.yaw = tidy(std::remainder(item.yaw + motion.turn, 360));
    }
    return schemaOf<Placed>().parameter("position")->validate(item.position);
}

} // namespace grandstand
