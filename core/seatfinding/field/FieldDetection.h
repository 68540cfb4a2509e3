#pragma once

#include "core/stands/seats/SeatLayout.h"

// Where a field belongs among the seats that watch it.

namespace grandstand {

struct FieldPlacement {
    FieldFrame frame;
    /// Whether the seats are to one side of it, as in a theatre, and so leave it all the room that it wants.
    bool isOneSided = false;
};

/// Leaves out small groups that lie apart from the rest.
std::vector<Seat> withoutStrays(std::vector<Seat> seats);

/// Where a field of the size, run-off and sport of `field` goes: midway between stands that face each other, and in
/// front of one that faces none. Such a stand is to its north or, for a stage, to its south. There must be seats.
FieldPlacement placeFieldAmong(std::span<const Seat> seats, const Field& field);

/// How many of `seats` are within `margin` of the field's rectangle, or on it.
std::size_t countOnField(std::span<const Seat> seats, const Field& field, float margin = 0);

/// The size of `field`, less what would reach the seats.
glm::dvec2 sizeClearOf(std::span<const Seat> seats, const Field& field);

} // namespace grandstand
