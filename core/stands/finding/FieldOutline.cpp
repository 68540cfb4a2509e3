#include "core/stands/finding/FieldOutline.h"

namespace grandstand {

FieldOutline::FieldOutline(const Field& field)
    : center(field.center.x, field.level, field.center.y), yaw(static_cast<float>(glm::radians(field.yaw))),
      half(field.halfSize()) {}

glm::vec2 FieldOutline::toLocal(glm::vec3 place) const {
    return {glm::dot(place - center, across(yaw)), glm::dot(place - center, facing(yaw))};
}

glm::vec3 FieldOutline::pointAt(glm::vec2 share) const {
    return center + across(yaw) * (share.x * half.x) + facing(yaw) * (share.y * half.y);
}

float FieldOutline::distanceTo(glm::vec3 place) const {
    const glm::vec2 beyond = glm::abs(toLocal(place)) - half;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

glm::vec3 FieldOutline::inwardsAt(glm::vec3 place) const {
    const glm::vec2 local = toLocal(place);
    const glm::vec2 beyond = glm::abs(local) - half;
    const glm::vec2 way = beyond.x > 0 && beyond.y > 0 ? glm::normalize(beyond)
                          : beyond.x > beyond.y        ? glm::vec2(1, 0)
                                                       : glm::vec2(0, 1);
    return -across(yaw) * std::copysign(way.x, local.x) - facing(yaw) * std::copysign(way.y, local.y);
}

} // namespace grandstand
