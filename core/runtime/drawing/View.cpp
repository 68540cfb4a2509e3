#include "core/runtime/drawing/View.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace grandstand {

glm::mat3 View::axes() const {
    const glm::vec3 back = unitOr(eye - target, {0, 0, 1});
    const glm::vec3 right = unitOr(glm::cross(worldUp, back), {1, 0, 0});
    return {right, glm::cross(back, right), back};
}

glm::mat4 View::viewProjection(float aspect) const {
    constexpr float nearShareOfDistance = 0.006F;
    constexpr float leastNear = 0.1F;
    constexpr float mostNear = 6.0F;
    constexpr float farPlane = 12000.0F;
    // The near plane keeps its distance from a far view, to leave the depth buffer its precision.
    const float nearest = std::clamp(nearShareOfDistance * glm::distance(eye, target), leastNear, mostNear);
    return glm::perspective(glm::radians(fov), aspect, nearest, farPlane) *
           glm::translate(glm::mat4(glm::transpose(axes())), -eye);
}

Ray View::rayThrough(glm::vec2 point, float aspect) const {
    return {eye,
            glm::normalize(axes() * glm::vec3(point * glm::vec2(aspect, 1) * std::tan(glm::radians(fov) / 2), -1))};
}

} // namespace grandstand
