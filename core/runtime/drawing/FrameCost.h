#pragma once

#include <cstddef>

namespace grandstand {

/// What one frame asked of the graphics driver.
struct FrameCost {
    /// Spectators' billboards, leaves, impostors and reeds. Two triangles of a character's mesh count as one.
    std::size_t quads = 0;
    std::size_t draws = 0;
    /// How many seats are drawn as meshes.
    std::size_t meshes = 0;
};

} // namespace grandstand
