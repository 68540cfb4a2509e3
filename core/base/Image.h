#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstddef>
#include <vector>

namespace grandstand {

/// Texels in rows, top row first.
template <class Texel>
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Texel> texels;

    Raster() = default;
    Raster(int columns, int rows, Texel fill = Texel(0))
        : width(columns), height(rows), texels(static_cast<std::size_t>(columns) * rows, fill) {}

    Texel& at(int x, int y) { return texels[static_cast<std::size_t>(y) * width + x]; }
    const Texel& at(int x, int y) const { return texels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Raster&) const = default;
};

/// sRGB with straight (not premultiplied) alpha.
using Image = Raster<glm::u8vec4>;

/// A texel of a cut-out is drawn from this alpha up.
inline constexpr int alphaCutoff = 128;

/// X and Y are how much of each texel takes the first and the second team colour, and sum to at most 255. Z and W are
/// the normal of a character's sprite, and are 0 in any other picture.
using Mask = Raster<glm::u8vec4>;

/// A picture to be drawn as `color * (1 - mask.x - mask.y + mask.x * first + mask.y * second)`.
struct MaskedImage {
    Image color;
    Mask mask;
};

} // namespace grandstand
