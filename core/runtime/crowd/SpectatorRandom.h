#pragma once

#include "core/base/Hash.h"
#include "core/runtime/pack/Records.h"
#include <cstdint>

namespace grandstand {

/// What a spectator draws a random number for. `spectatorRandom.glsl` has the same values.
enum SpectatorPurpose : std::uint32_t {
    Posing = 1,
    FrameOffset,
    InKit,
    FirstEveryday,
    SecondEveryday,
    KitFade,
    FirstPoseChoice = 16
};

/// Uniform in [0, 1), and the same in every frame.
inline float personalChance(const SeatRecord& seat, std::uint32_t purpose) {
    return static_cast<float>(scramble(seat.fillOrder + (seat.seed << 8U) + (purpose << 16U)) >> 8) / 16777216.0F;
}

} // namespace grandstand
