#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <string_view>

namespace grandstand {

enum class GltfComponent { Byte = 5120, UnsignedByte, Short, UnsignedShort, Int, UnsignedInt, Float };

/// An accessor's elements.
struct GltfArray {
    std::string_view bytes;
    std::size_t count = 0;
    std::size_t stride = 0;
    GltfComponent component = GltfComponent::Float;
    int width = 1;
    bool isNormalized = false;

    std::size_t elementSize() const;
    /// Components that the element lacks are those of `rest`.
    glm::vec4 vectorAt(std::size_t index, glm::vec4 rest = glm::vec4(0)) const;
    std::uint32_t indexAt(std::size_t index) const;
};

} // namespace grandstand
