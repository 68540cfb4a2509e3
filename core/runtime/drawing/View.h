#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A camera at one moment.
struct View {
    glm::vec3 eye{0, 20, 60};
    glm::vec3 target{0};
    /// From the top of the picture to the bottom, in degrees.
    float fov = 40;

    /// The screen's X, Y and Z in the world. From straight above, -Z is up.
    glm::mat3 axes() const;
    glm::mat4 viewProjection(float aspect) const;
    /// `point` runs from -1 to 1 rightwards and upwards.
    Ray rayThrough(glm::vec2 point, float aspect) const;

    /// Turns the eye about the target, in radians.
    void orbit(float yaw, float pitch);
    /// Slides eye and target across the screen, by a share of the picture's height at the target.
    void pan(glm::vec2 share);
    /// Multiplies the distance to the target. Once close, it carries the target forward instead.
    void zoom(float factor);
    /// Looks at `bounds` from the same direction, so that they fill the picture.
    void frame(const Bounds& bounds);
};

/// Where `camera` looks at `time`, as it follows the ball.
View viewOf(const Pack::Camera& camera, const FieldFrame& field, std::span<const BallKey> ball, double time);

/// The one called "broadcast", or else the first, or else one that sees the pitch.
Pack::Camera defaultCamera(const Pack& pack);

bool isInView(const glm::mat4& viewProjection, const Bounds& bounds);

} // namespace grandstand
