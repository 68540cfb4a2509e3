#include "core/runtime/drawing/CameraFollowingBall.h"

namespace grandstand {

View viewOf(const Pack::Camera& camera, const FieldFrame& field, std::span<const BallKey> ball, double time) {
    // An operator sees play coming, so the average reaches both ways.
    constexpr int reach = 20;
    constexpr double stepSeconds = 0.1;
    glm::vec2 followed(0);
    for (int step = -reach; step <= reach; ++step) {
        followed +=
            inPlan(ballAt(ball, time + stepSeconds * step).position) * static_cast<float>(reach - std::abs(step));
    }
    followed *= glm::vec2(1, camera.followAcross) * static_cast<float>(camera.follow / (reach * reach));
    return {camera.eye, glm::vec3(camera.target) + atHeight(field.rotation().toWorld(followed), 0),
            static_cast<float>(camera.fov)};
}

} // namespace grandstand
