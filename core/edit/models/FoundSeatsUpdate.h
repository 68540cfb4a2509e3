#pragma once

#include "core/edit/models/SeatingReport.h"
#include "core/seatfinding/SeatFinder.h"

// Putting found seats into a project. On failure nothing has changed.

namespace grandstand {

/// Puts `found` in the place of the seats that were last found on `model`, with their paint. The model keeps those
/// that are not found again. Seats that the artist laid stay, and with the `searchable` that was searched they follow
/// surfaces that have moved in the file.
Result<SeatingReport> seatModel(Project& project, const Id& model, const FoundSeats& found,
                                const SearchableModel* searchable = nullptr);

} // namespace grandstand
