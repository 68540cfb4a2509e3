#pragma once

namespace grandstand {

/// The shape of one sprite's cell in metres, for a person of scale 1. The feet stand at the middle of its bottom edge.
inline constexpr float cellWidthMetres = 1;
inline constexpr float cellHeightMetres = 7.0F / 3;

/// The height in texels of a cell of that shape.
constexpr int cellHeightFor(int cellWidth) {
    return cellWidth * 7 / 3;
}

/// How far above the feet the head line of all built-in art stands.
inline constexpr float builtInHeadLine = 1.75F;

} // namespace grandstand
