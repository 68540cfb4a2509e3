#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Holds a block's people wherever they stand, turn or jump.
Bounds boundsOfPeople(const Pack::Block& block, std::span<const SeatRecord> seats);

} // namespace grandstand
