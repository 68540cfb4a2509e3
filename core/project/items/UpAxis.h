#pragma once

#include <glm/mat4x4.hpp>

#include <array>
#include <string_view>

namespace grandstand {

enum class UpAxis { Y, Z };
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};

/// Turns a file's axes so that Y is up.
inline glm::mat4 standingUp(UpAxis up) {
    return up == UpAxis::Z ? glm::mat4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1) : glm::mat4(1);
}

} // namespace grandstand
