#include "core/edit/items/TurnAndShift.h"

namespace grandstand {

double tidy(double value) {
    return rounded(value, 1000);
}

glm::dvec3 tidy(glm::dvec3 point) {
    return rounded(point, 1000);
}

glm::dvec3 movedBy(glm::dvec3 point, const Motion& motion) {
    const double sine = std::sin(glm::radians(motion.turn));
    const double cosine = std::cos(glm::radians(motion.turn));
    const glm::dvec2 arm = glm::dvec2(point.x, point.z) - motion.pivot;
    const glm::dvec2 place = motion.pivot + glm::dvec2(arm.x * cosine + arm.y * sine, arm.y * cosine - arm.x * sine);
    return tidy(glm::dvec3(place.x, point.y, place.y) + motion.shift);
}

} // namespace grandstand
