#pragma once

#include "core/base/Hash.h"
#include "core/base/Math.h"

namespace grandstand {

/// From -1 to 1, and tiles with `cells` across the unit square.
inline float smoothNoise(glm::vec2 point, int cells) {
    const glm::ivec2 low(point * static_cast<float>(cells));
    const glm::vec2 part = glm::smoothstep(0.0F, 1.0F, glm::fract(point * static_cast<float>(cells)));
    const auto at = [&](int x, int y) { return jitter(cells, (low.x + x) % cells, (low.y + y) % cells); };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), part.x), glm::mix(at(0, 1), at(1, 1), part.x), part.y);
}

} // namespace grandstand
