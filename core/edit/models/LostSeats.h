#pragma once

#include "core/project/Project.h"

// A model keeps the seats that a reload takes from it. Their stands and blocks are stored under ids that begin with
// those that they had, which what is left of them still has.

namespace grandstand {

/// Under the ids that they had.
std::vector<Stand> lostSeatsOf(const PlacedModel& model);

/// Replaces what the model keeps with `lost`, in which an id may come more than once.
void keepLostSeats(PlacedModel& model, std::span<const Stand> lost);

} // namespace grandstand
