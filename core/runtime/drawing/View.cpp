#include "core/runtime/drawing/View.h"

#include "core/base/Text.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace grandstand {

glm::mat3 View::axes() const {
    const glm::vec3 back = unitOr(eye - target, {0, 0, 1});
    const glm::vec3 right = unitOr(glm::cross(worldUp, back), {1, 0, 0});
    return {right, glm::cross(back, right), back};
}

glm::mat4 View::viewProjection(float aspect) const {
    // The near plane keeps its distance from a far view, to leave the depth buffer its precision.
    const float nearest = std::clamp(0.006F * glm::distance(eye, target), 0.1F, 6.0F);
    return glm::perspective(glm::radians(fov), aspect, nearest, 12000.0F) *
           glm::translate(glm::mat4(glm::transpose(axes())), -eye);
}

Ray View::rayThrough(glm::vec2 point, float aspect) const {
    return {eye,
            glm::normalize(axes() * glm::vec3(point * glm::vec2(aspect, 1) * std::tan(glm::radians(fov) / 2), -1))};
}

void View::orbit(float yaw, float pitch) {
    const glm::vec3 back = axes()[2];
    const float elevation = std::clamp(std::asin(std::clamp(back.y, -1.0F, 1.0F)) + pitch, -0.6F, 1.565F);
    eye = target + (facing(yawOf(back) + yaw) * std::cos(elevation) + worldUp * std::sin(elevation)) *
                       glm::distance(eye, target);
}

void View::pan(glm::vec2 share) {
    const glm::vec3 shift =
        axes() * glm::vec3(share, 0) * (2 * glm::distance(eye, target) * std::tan(glm::radians(fov) / 2));
    eye += shift;
    target += shift;
}

void View::zoom(float factor) {
    constexpr float closest = 4;
    const glm::vec3 back = axes()[2];
    const float distance = std::min(glm::distance(eye, target) * factor, 3000.0F);
    eye = target + back * distance;
    target = eye - back * std::max(distance, closest);
}

void View::frame(const Bounds& bounds) {
    eye = bounds.center() + axes()[2] * (std::max(bounds.radius(), 1.5F) / std::sin(glm::radians(fov) / 2));
    target = bounds.center();
}

View viewOf(const Pack::Camera& camera, const FieldFrame& field, std::span<const BallKey> ball, double time) {
    // An operator sees play coming, so the average reaches both ways.
    constexpr int reach = 20;
    glm::vec2 followed(0);
    for (int step = -reach; step <= reach; ++step) {
        followed += inPlan(ballAt(ball, time + 0.1 * step).position) * static_cast<float>(reach - std::abs(step));
    }
    followed *= glm::vec2(1, camera.followAcross) * static_cast<float>(camera.follow / (reach * reach));
    return {camera.eye, glm::vec3(camera.target) + atHeight(field.rotation().toWorld(followed), 0),
            static_cast<float>(camera.fov)};
}

Pack::Camera defaultCamera(const Pack& pack) {
    const auto found = std::ranges::find_if(
        pack.cameras, [](const Pack::Camera& camera) { return sameName(camera.name, "broadcast"); });
    if (!pack.cameras.empty()) {
        return found != pack.cameras.end() ? *found : pack.cameras.front();
    }
    const glm::dvec3 spot(0, pack.fieldLevel, 0);
    return {{}, pack.field().toWorld(spot + Pack::Camera().eye), pack.field().toWorld(spot)};
}

bool isInView(const glm::mat4& viewProjection, const Bounds& bounds) {
    const glm::mat4 rows = glm::transpose(viewProjection);
    for (const glm::vec4 plane :
         {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3] + rows[2]}) {
        const glm::vec3 furthest = glm::mix(bounds.low, bounds.high, glm::greaterThan(glm::vec3(plane), glm::vec3(0)));
        if (glm::dot(plane, glm::vec4(furthest, 1)) < 0) {
            return false;
        }
    }
    return !bounds.empty();
}

} // namespace grandstand
