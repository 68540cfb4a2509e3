#pragma once

#include "core/runtime/pack/Pack.h"

// A preview reads an atlas once, to upload it. Compressed, the copy that stays behind takes a small part of the memory.
// See `Atlas::unpack`.

namespace grandstand {

/// With texels in those levels whose cell is at most 24 texels wide. They are small, and a preview reads them whole.
Atlas withCoarseLevelsDecompressed(Atlas atlas);

/// With texels in every level.
Atlas decompressed(Atlas atlas);

/// Likewise for each of its atlases.
Pack decompressed(Pack pack);

} // namespace grandstand
