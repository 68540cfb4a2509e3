#pragma once

#include "core/characters/surface/TexturePatches.h"

namespace grandstand {

/// A character's texture in its author's colours.
struct PaintedPatches {
    Image color;
    /// How many square metres of the model each texel colours. Padding colours none.
    Raster<float> areas;
    /// They have their places, and no textures or triangles.
    std::vector<TexturePatch> patches;
};

/// Only what triangles use of a texture is read. The rest of each cell takes the nearest of those colours.
PaintedPatches paintPatches(std::vector<TexturePatch> patches, glm::ivec2 size);

} // namespace grandstand
