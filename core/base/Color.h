#pragma once

#include "core/base/Math.h"

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace grandstand {

/// An sRGB colour.
using Color = glm::u8vec3;

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Each channel from 0 to 1, still in sRGB.
inline glm::vec3 unitColor(Color color) {
    return glm::vec3(color) / 255.0F;
}

inline std::uint8_t toByte(float unit) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(unit, 0.0F, 1.0F) * 255));
}

inline glm::u8vec4 toTexel(glm::vec3 color, float alpha = 1) {
    return {toByte(color.r), toByte(color.g), toByte(color.b), toByte(alpha)};
}

/// As "#rrggbb".
std::string formatColor(Color color);
std::optional<Color> parseColor(std::string_view text);

} // namespace grandstand
