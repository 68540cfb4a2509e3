#include "core/seatfinding/field/FieldOutline.h"

namespace grandstand {

FieldOutline::FieldOutline(const Field& field)
    : center(field.center.x, field.level, field.center.y), frame(field.frame()), half(field.halfSize()) {}

glm::vec3 FieldOutline::pointAt(glm::vec2 share) const {
    return atHeight(frame.toWorld(share * half), center.y);
}

float FieldOutline::distanceTo(glm::vec3 place) const {
    const glm::vec2 beyond = glm::abs(frame.toField(inPlan(place))) - half;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

glm::vec3 FieldOutline::inwardsAt(glm::vec3 place) const {
    const glm::vec2 local = frame.toField(inPlan(place));
    const glm::vec2 beyond = glm::abs(local) - half;
    const glm::vec2 way = beyond.x > 0 && beyond.y > 0 ? glm::normalize(beyond)
                          : beyond.x > beyond.y        ? glm::vec2(1, 0)
                                                       : glm::vec2(0, 1);
    return frame.rotation().toWorld(glm::vec3(-std::copysign(way.x, local.x), 0, -std::copysign(way.y, local.y)));
}

} // namespace grandstand
