#pragma once

#include "core/base/Error.h"
#include "core/edit/models/SeatingReport.h"
#include "core/project/Project.h"

#include <string>

namespace grandstand {

/// Adds the seats of a CSV file, and any regions that it names and the project lacks. Errors name the file.
/// On failure nothing has changed.
Result<SeatingReport> importSeatFile(Project& project, const std::string& path);

} // namespace grandstand
