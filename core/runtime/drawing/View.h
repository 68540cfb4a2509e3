#pragma once

#include "core/base/Math.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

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
};

} // namespace grandstand
