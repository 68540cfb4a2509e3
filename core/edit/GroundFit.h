#pragma once

#include "core/edit/ModelSeats.h"

#include <string>
#include <vector>

namespace grandstand {

/// Adds `placed`, whose file is `file`, under a new id and its file's name. Where it is a whole ground round the origin
/// and the project has no stands or models yet, the field, gaze zones and cameras are made to suit it, and `notes`
/// gains a sentence on that. On failure nothing has changed.
Result<Id> placeModel(Project& project, PlacedModel placed, const SurveyedFile& file, std::vector<std::string>& notes);

} // namespace grandstand
