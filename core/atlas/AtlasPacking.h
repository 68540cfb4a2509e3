#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A clear sheet with room for `sprites` cells, and a mip level for as long as a cell halves evenly.
Sheet blankSheet(int cellWidth, int cellHeight, int sprites, bool masked);

/// Fills one cell at every level. Different cells may be filled from different threads.
void putSprite(Sheet& sheet, int index, const MaskedImage& sprite);

/// The sheets' cells must be of one size.
void copySprite(const Sheet& from, int fromIndex, Sheet& to, int toIndex);

MaskedImage spriteOf(const Sheet& sheet, int index, int level = 0);

} // namespace grandstand
