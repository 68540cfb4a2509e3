#pragma once

#include "core/project/items/Stands.h"

#include <map>
#include <span>
#include <vector>

namespace grandstand {

/// What became of the seats of a model that changed. Those that the artist had removed do not count.
struct SeatChanges {
    std::size_t unchanged = 0;
    std::size_t moved = 0;
    std::size_t added = 0;
    std::size_t lost = 0;
    /// Those of the added that an earlier change had lost.
    std::size_t returned = 0;
    /// How many each stand gained and lost, by its name.
    std::map<std::string, std::size_t> addedIn;
    std::map<std::string, std::size_t> lostIn;
};

struct CarriedOver {
    SeatChanges changes;
    /// The stands and blocks that gained seats, with only those seats.
    std::vector<Stand> added;
    /// Likewise for the seats whose place is empty, since this change or an earlier one. An id may come more than once.
    std::vector<Stand> lost;
    /// How far the whole model has moved, and then each stand.
    std::vector<glm::vec3> moves;
};

/// Gives each seat of `after` the paint of the seat that it was in `before` or among the `lost`, allowing for stands
/// that have moved. A block or a stand takes the settings of the one that most of its seats came from and, once, its id
/// and name. Only found seats count.
CarriedOver carryOver(std::span<const Stand> before, std::span<const Stand> lost, std::span<Stand> after);

} // namespace grandstand
