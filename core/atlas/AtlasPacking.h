#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

struct AtlasShape {
    int cellWidth = 0;
    int cellHeight = 0;
    int sprites = 1;
    bool masked = false;
};

/// A clear atlas with a cell for each sprite, and a mip level for as long as a cell halves evenly.
Atlas blankAtlas(const AtlasShape& shape);

/// Fills one cell at every level. Different cells may be filled from different threads.
void putSprite(Atlas& atlas, int index, const MaskedImage& sprite);

/// The atlases' cells must be of one size.
void copySprite(const Atlas& from, int fromIndex, Atlas& to, int toIndex);

MaskedImage spriteOf(const Atlas& atlas, int index, int level = 0);

} // namespace grandstand
