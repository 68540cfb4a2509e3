#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A clear atlas with room for `sprites` cells, and a mip level for as long as a cell halves evenly.
Atlas blankAtlas(int cellWidth, int cellHeight, int sprites, bool masked);

/// Fills one cell at every level. Different cells may be filled from different threads.
void putSprite(Atlas& atlas, int index, const MaskedImage& sprite);

/// The atlases' cells must be of one size.
void copySprite(const Atlas& from, int fromIndex, Atlas& to, int toIndex);

MaskedImage spriteOf(const Atlas& atlas, int index, int level = 0);

} // namespace grandstand
