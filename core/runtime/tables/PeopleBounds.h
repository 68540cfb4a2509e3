#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A block with no seats counts as having one at its origin.
Bounds boundsOfSeats(const Pack::Block& block, std::span<const SeatRecord> seats);

/// Boxes that hold every quad of a block's people, in any mode and from any eye.
class PeopleBounds {
public:
    explicit PeopleBounds(const Pack::Crowd& crowd);

    Bounds of(const Pack::Block& block, std::span<const SeatRecord> seats) const;

private:
    /// In metres from a spectator's feet.
    float m_aside = 0;
    float m_above = 0;
};

} // namespace grandstand
