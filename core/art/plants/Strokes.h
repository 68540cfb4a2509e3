#pragma once

#include "core/base/Image.h"
#include "core/base/Math.h"

// Plants are laid out with Y up from the bottom left corner, in units of the image's width. Angles are measured
// clockwise from straight up. Colours are sRGB from 0 to 255.

namespace grandstand::plants {

/// A straight, tapering stroke with round ends: a length of wood, a needle or a piece of a grass blade.
struct Stick {
    glm::vec2 from;
    glm::vec2 to;
    float fromRadius;
    float toRadius;
    glm::vec3 color;
};

inline glm::vec2 heading(float angle) {
    return {std::sin(angle), std::cos(angle)};
}

inline float shareOf(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// 1 for an even index and -1 for an odd one.
inline float sideOf(int index) {
    return index % 2 == 0 ? 1.0F : -1.0F;
}

/// How far `offset` lies to the right of the unit vector `along`.
inline float rightOf(glm::vec2 along, glm::vec2 offset) {
    return offset.x * along.y - offset.y * along.x;
}

/// How much of a texel is covered when its centre lies `depth` inside a shape.
inline float coverage(const Image& image, float depth) {
    return std::clamp(0.5F + depth * static_cast<float>(image.width), 0.0F, 1.0F);
}

/// Lays `over`, whose alpha runs from above 0 to 1, on a texel.
void blend(glm::u8vec4& texel, glm::vec4 over);

/// Lays `colorAt(point)`, whose alpha runs from 0 to 1, over the texels within `reach` of a segment.
template <class ColorAt>
void paintAround(Image& image, glm::vec2 from, glm::vec2 to, float reach, const ColorAt& colorAt) {
    const auto scale = static_cast<float>(image.width);
    const glm::ivec2 last(image.width - 1, image.height - 1);
    const glm::ivec2 low = glm::max(glm::ivec2((glm::min(from, to) - reach) * scale) - 1, 0);
    const glm::ivec2 high = glm::min(glm::ivec2((glm::max(from, to) + reach) * scale) + 1, last);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec4 over = colorAt((glm::vec2(x, y) + 0.5F) / scale);
            if (over.a > 0) {
                blend(image.at(x, last.y - y), over);
            }
        }
    }
}

void paintStick(Image& image, const Stick& stick);

} // namespace grandstand::plants
