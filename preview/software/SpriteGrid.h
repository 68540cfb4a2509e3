#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The first level whose cells are small and few enough for slabs, or else the last.
int finestSlabLevel(const Atlas& atlas);

/// One level of an atlas, with each sprite back in a whole cell. The cells run along the rows of one page after
/// another, so a slab finds a sprite from its number alone. `level` must be `finestSlabLevel` or coarser.
Atlas spriteGridOf(const Atlas& atlas, int level);

} // namespace grandstand
