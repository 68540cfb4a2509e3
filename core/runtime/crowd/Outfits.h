#pragma once

#include "core/base/Math.h"

namespace grandstand {

/// The two colours that a sprite's mask takes, in sRGB.
struct Outfit {
    glm::vec3 first{1};
    glm::vec3 second{1};
    /// Multiplies both.
    float fade = 1;
    bool isKit = false;
};

/// A colour of everyday clothes, for a `choice` from 0 to under 1.
glm::vec3 everydayColor(float choice);

} // namespace grandstand
