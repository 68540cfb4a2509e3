#include "preview/cameras/OrbitPanZoom.h"

namespace grandstand {

void orbit(View& view, float yaw, float pitch) {
    constexpr float lowestElevation = -0.6F;
    constexpr float highestElevation = 1.565F;
    const glm::vec3 back = view.axes()[2];
    const float elevation =
        std::clamp(std::asin(std::clamp(back.y, -1.0F, 1.0F)) + pitch, lowestElevation, highestElevation);
    view.eye = view.target + (facing(yawOf(back) + yaw) * std::cos(elevation) + worldUp * std::sin(elevation)) *
                                 glm::distance(view.eye, view.target);
}

void lookRound(View& view, float yaw, float pitch) {
    View turned = view;
    orbit(turned, yaw, pitch);
    view.target = view.eye + turned.target - turned.eye;
}

void pan(View& view, glm::vec2 share) {
    const glm::vec3 shift = view.axes() * glm::vec3(share, 0) *
                            (2 * glm::distance(view.eye, view.target) * std::tan(glm::radians(view.fov) / 2));
    view.eye += shift;
    view.target += shift;
}

void zoom(View& view, float factor) {
    constexpr float closest = 4;
    constexpr float furthest = 3000;
    const glm::vec3 back = view.axes()[2];
    const float distance = std::min(glm::distance(view.eye, view.target) * factor, furthest);
    view.eye = view.target + back * distance;
    view.target = view.eye - back * std::max(distance, closest);
}

void frameBounds(View& view, const Bounds& bounds) {
    constexpr float leastRadius = 1.5F;
    view.eye = bounds.center() +
               view.axes()[2] * (std::max(bounds.radius(), leastRadius) / std::sin(glm::radians(view.fov) / 2));
    view.target = bounds.center();
}

} // namespace grandstand
