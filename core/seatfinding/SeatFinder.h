#pragma once

#include "core/base/Error.h"
#include "core/seatfinding/model/SearchableModel.h"
#include "core/seatfinding/rows/RowsFromSeats.h"

#include <span>
#include <string>
#include <vector>

namespace grandstand {

struct FoundSeats {
    /// As `groupIntoStands` gives them.
    std::vector<Stand> stands;
    std::size_t onTreads = 0;
    std::size_t onRamps = 0;
    std::size_t onChairs = 0;
    /// `shapeDigestOf` the model.
    std::string shape;

    std::size_t count() const { return onTreads + onRamps + onChairs; }
};

/// The seats of a model, as it is placed and by its settings. The same input gives the same seats.
/// Fails where there are none, saying what to try, and once `progress` says to stop.
Result<FoundSeats> findSeats(const SearchableModel& searchable, const PlacedModel& placed,
                             const Progress& progress = {});

bool hasFoundSeats(const Project& project, const Id& model);

/// Groups seats as those of a model are.
std::vector<Stand> groupSeats(std::span<const LooseSeat> seats);

} // namespace grandstand
