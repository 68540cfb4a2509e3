#pragma once

#include <cstddef>

namespace grandstand {

/// What one frame asked of the graphics driver.
struct FrameCost {
    /// Spectators' billboards, leaves, impostors and reeds.
    std::size_t quads = 0;
    std::size_t draws = 0;
    /// How many seats are drawn as meshes, and their triangles.
    std::size_t meshes = 0;
    std::size_t meshTriangles = 0;
};

} // namespace grandstand
