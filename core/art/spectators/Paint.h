#pragma once

#include "core/base/Hash.h"
#include "core/base/Math.h"

#include <array>

namespace grandstand::figures {

/// An unlit surface: sRGB from 0 to 1, and its share of each team colour.
struct Paint {
    glm::vec3 color{0};
    glm::vec2 team{0};

    Paint operator*(float tone) const { return {color * tone, team}; }
    Paint operator*(glm::vec3 tint) const { return {color * tint, team}; }
};

/// From 0xRRGGBB.
constexpr Paint paintOf(std::uint32_t hex) {
    const auto channel = [hex](int shift) { return static_cast<float>((hex >> shift) & 255U) / 255; };
    return {{channel(16), channel(8), channel(0)}, {0, 0}};
}

inline constexpr Paint firstColor{{0.92F, 0.92F, 0.92F}, {1, 0}};
inline constexpr Paint secondColor{{0.92F, 0.92F, 0.92F}, {0, 1}};

inline Paint mix(const Paint& from, const Paint& to, float share) {
    return {glm::mix(from.color, to.color, share), glm::mix(from.team, to.team, share)};
}

inline float saturate(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

inline float squared(float value) {
    return value * value;
}

/// 0 at `from` and 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    return saturate((value - from) / (to - from));
}

/// `ramp` with gentle ends.
inline float eased(float from, float to, float value) {
    const float share = ramp(from, to, value);
    return share * share * (3 - 2 * share);
}

/// The line through `points`, whose x ascend, at `x`. It is level beyond its ends.
inline float curveAt(std::initializer_list<glm::vec2> points, float x) {
    const glm::vec2* next = points.begin() + 1;
    while (next + 1 != points.end() && next->x < x) {
        ++next;
    }
    return glm::mix(next[-1].y, next->y, ramp(next[-1].x, next->x, x));
}

/// A soft spot: 1 at its centre, 0 from its rim outwards.
inline float spot(glm::vec2 point, glm::vec2 center, glm::vec2 radii) {
    const glm::vec2 offset = (point - center) / radii;
    return squared(std::max(1 - glm::dot(offset, offset), 0.0F));
}

/// A soft line: 1 where `offset` is 0, and 0 from `halfWidth` outwards.
inline float line(float offset, float halfWidth) {
    return std::max(1 - std::abs(offset) / halfWidth, 0.0F);
}

/// A triangle wave of period 1: 1 at whole numbers, -1 between. `phase` must exceed -1024.
inline float zigzag(float phase) {
    const float positive = phase + 1024;
    return 4 * std::abs(positive - static_cast<float>(static_cast<int>(positive)) - 0.5F) - 1;
}

/// Smooth noise within ±1 whose features are a unit across. `x` and `y` must exceed -1024.
inline float grain(float x, float y) {
    constexpr int period = 32;
    static constexpr auto lattice = [] {
        std::array<float, period * period> values{};
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = jitter(i);
        }
        return values;
    }();
    const glm::vec2 point(x + 1024, y + 1024);
    const glm::ivec2 cell(point);
    const glm::vec2 within = point - glm::vec2(cell);
    const glm::vec2 ease = within * within * (3.0F - 2.0F * within);
    const auto at = [&](int dx, int dy) {
        return lattice[((cell.y + dy) & (period - 1)) * period + ((cell.x + dx) & (period - 1))];
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), ease.x), glm::mix(at(0, 1), at(1, 1), ease.x), ease.y);
}

/// The shade of creases that run along y about a unit apart: a lit ridge beside each dark valley, within ±1.
inline float creases(float x, float y) {
    const float height = grain(x, y);
    return 0.5F * line(height - 0.3F, 0.35F) - line(height + 0.1F, 0.35F);
}

/// A word of the letters AEGLOPSUZ, centred on the origin: 1 on a stroke. `softness` is the width of a texel.
float lettering(std::string_view word, glm::vec2 point, glm::vec2 halfSize, float softness);

/// A shirt's number, centred on the origin: 1 on a stroke.
float numeral(int digit, glm::vec2 point, float softness);

} // namespace grandstand::figures
