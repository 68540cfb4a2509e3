#pragma once

#include "core/runtime/pack/Pack.h"

// A preview reads a sheet once, to upload it. Stowed, the copy that stays behind takes about a seventh of the memory.

namespace grandstand {

/// With the levels before `finestSlabLevel` compressed, without loss. See `Sheet::unpack`.
Sheet stowed(Sheet sheet);

/// With the texels of every sheet back in their levels.
Pack unstowed(Pack pack);

} // namespace grandstand
