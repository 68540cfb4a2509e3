#pragma once

#include "core/stands/seats/SeatLayout.h"

#include <optional>
#include <vector>

// Seats that nobody could sit in.

namespace grandstand {

class RayCaster;

/// All that a block and its spectators take up, down to any depth where it is solid.
Bounds roomOf(const Block& block, const Seating& seating);

/// The seats that are inside the steps of `other`, or have no headroom under them.
std::vector<Seat> seatsWithin(const Seating& seating, const Block& other);

/// The seats that are in the same place as one of `others`. Rows are `rowDepth` apart.
std::vector<Seat> seatsAmong(const Seating& seating, const Seating& others, double rowDepth);

/// How a block's seats meet the artist's models.
struct SeatSupport {
    std::vector<Seat> floating;
    std::vector<Seat> buried;
    /// How far to raise the block so that none is either, where there is such a height.
    std::optional<double> lift;
};

/// A block that builds its own steps never floats, nor does a seat on the ground.
SeatSupport supportOf(const Block& block, const Seating& seating, const RayCaster& models, double groundLevel);

} // namespace grandstand
