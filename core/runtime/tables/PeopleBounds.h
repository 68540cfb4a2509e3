#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A block with no seats counts as having one at its origin.
Bounds boundsOfSeats(const Pack::Block& block, std::span<const SeatRecord> seats);

/// Boxes that hold every quad and mesh of a block's people, in any mode and from any eye.
class PeopleBounds {
public:
    /// Upright on a seat's point, in metres.
    struct Cylinder {
        float radius = 0;
        float top = 0;
    };

    explicit PeopleBounds(const Pack::Crowd& crowd);

    Bounds of(const Pack::Block& block, std::span<const SeatRecord> seats) const;
    /// Holds the mesh of any character, on any seat.
    Cylinder ofAnyMesh() const { return m_mesh; }

private:
    /// In metres from a spectator's feet.
    float m_aside = 0;
    float m_above = 0;
    float m_below = 0;
    Cylinder m_mesh;
};

} // namespace grandstand
