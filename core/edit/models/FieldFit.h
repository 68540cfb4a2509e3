#pragma once

#include "core/edit/models/SearchableFile.h"
#include "core/edit/models/SeatingReport.h"
#include "core/seatfinding/SeatFinder.h"

#include <string>
#include <vector>

// The field goes to the model, and takes its gaze zones and the cameras with it. On failure nothing has changed.

namespace grandstand {

/// Adds `placed`, whose file is `file`, under a new id and, unless it has one, its file's name. Where it is a whole
/// ground and the project has no stands or models yet, the field goes to its playing area. Any floodlights that it has
/// are switched on. `notes` gains a sentence on each.
Result<Id> placeModel(Project& project, PlacedModel placed, const SearchableFile& file,
                      std::vector<std::string>& notes);

/// `seatModel`, after the field has gone to what `found` looks at. The field stays in a project that has other stands.
/// So long as no seat is on it, it also stays where the artist has put it, and where the model was seated before.
Result<SeatingReport> seatAndFitField(Project& project, const Id& model, const FoundSeats& found,
                                      const SearchableModel& searchable);

} // namespace grandstand
