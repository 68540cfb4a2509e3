#pragma once

#include "core/runtime/pack/CrowdDefaults.h"

namespace grandstand {

/// The place p in a table of `size` heights that unit `unit` of block `block` takes.
constexpr int tableSlot(int block, int unit, int stride, int size) {
    return static_cast<int>((block + (std::int64_t{unit} + 1) * stride) % size);
}

/// In turns.
inline double slotPhase(const Vibration& mode, int slot, int size) {
    return (1 - mode.sync) * slot / size;
}

/// height[p] of a mode's table, in metres.
double slotHeight(const Vibration& mode, int slot, int size, double time);

} // namespace grandstand
