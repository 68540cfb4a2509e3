#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// What one frame asked of the graphics driver.
struct FrameCost {
    /// Spectators' billboards, leaves, impostors and reeds.
    std::size_t quads = 0;
    std::size_t draws = 0;
};

/// What the pack's atlases and textures take on a GPU, uncompressed and with their mip levels.
std::size_t textureBytesOf(const Pack& pack);

} // namespace grandstand
