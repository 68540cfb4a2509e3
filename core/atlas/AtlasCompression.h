#pragma once

#include "core/runtime/pack/Pack.h"

// A preview reads an atlas once, to upload it. Compressed, the copy that stays behind takes about a seventh of the
// memory.

namespace grandstand {

/// With the levels before `finestSlabLevel` compressed, without loss. See `Atlas::unpack`.
Atlas compressed(Atlas atlas);

/// With the texels of every atlas back in their levels.
Pack decompressed(Pack pack);

} // namespace grandstand
