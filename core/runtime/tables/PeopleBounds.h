#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A block with no seats counts as having one at its origin.
Bounds boundsOfSeats(const Pack::Block& block, std::span<const SeatRecord> seats);

/// Boxes that hold every quad and mesh of a block's people, in any mode and from any eye.
class PeopleBounds {
public:
    explicit PeopleBounds(const Pack::Crowd& crowd);

    Bounds of(const Pack::Block& block, std::span<const SeatRecord> seats) const;
    /// `feet` is from `boundsOfSeats`.
    Bounds round(const Pack::Block& block, const Bounds& feet) const;
    /// Of the mesh on a character's seat.
    Bounds ofMesh(const Pack::Crowd& crowd, const Pack::Block& block, const SeatRecord& seat) const;

private:
    /// In metres from a spectator's feet.
    float m_aside = 0;
    float m_above = 0;
    float m_below = 0;
    float m_highestHead = 0;
};

} // namespace grandstand
