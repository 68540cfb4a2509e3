#pragma once

#include "core/seatfinding/bare/RowLaying.h"

#include <string>
#include <vector>

// What looks like seating and has no seats. This is measured apart from the search for seats, and more leniently, so
// that it shows what the search has missed.

namespace grandstand {

/// One connected patch of bare seating.
struct BareArea {
    Id model;
    /// In square metres, seen from above.
    float area = 0;
    Bounds bounds;
    /// A point of it near its middle, and the way that it faces there.
    RowSpot middle;
    /// Such as "on the north side, 14 to 29 m up".
    std::string place;
    /// A sentence, such as "The steps are 6 m deep, too deep for one row each."
    std::string reason;
    /// The seats that would fill it.
    std::vector<Row> rows;

    std::size_t seatCount() const;
    /// Such as "1,240 m² on the north side, 14 to 29 m up".
    std::string title() const;
};

/// The bare seating of the model `placed` of `project`, the largest first, without what the artist has dismissed or
/// deleted. Empty once `progress` says to stop.
std::vector<BareArea> findBareSeating(const SearchableModel& searchable, const PlacedModel& placed,
                                      const Project& project, const Progress& progress = {});

} // namespace grandstand
