#pragma once

#include "core/project/Stands.h"

#include <span>
#include <vector>

namespace grandstand {

/// What became of the seats of a model that changed. Those that the artist had removed do not count.
struct SeatChanges {
    std::size_t unchanged = 0;
    std::size_t moved = 0;
    std::size_t added = 0;
    std::size_t lost = 0;
};

/// Gives each seat of `after` the paint of the seat that it was in `before`, allowing for stands that have moved.
/// A block or a stand takes the settings of the one that most of its seats came from and, once, its id and name.
/// Only listed seats count.
SeatChanges carryOver(std::span<const Stand> before, std::span<Stand> after);

} // namespace grandstand
