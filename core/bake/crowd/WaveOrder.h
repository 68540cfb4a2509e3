#pragma once

#include "core/bake/stands/StandBaker.h"

namespace grandstand {

/// Where every seat lies round the ground.
struct WaveOrder {
    /// Metres once round the front row.
    double lap = 1;
    /// For each block's seats, in turns and in the wave's direction.
    std::vector<std::vector<float>> turns;
};

/// For a pulse, a seat's distance along the front row. For a ring, its wave group's place in the order round the
/// ground.
WaveOrder placeAlongWave(std::span<const BuiltBlock> blocks, const CrowdSettings& crowd, const FieldFrame& field);

} // namespace grandstand
