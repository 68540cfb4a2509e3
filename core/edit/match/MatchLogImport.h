#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Adds a scenario that replays the log at `path`, and makes it the default. It takes the teams and the conditions of
/// the default before it. Errors name the file, and leave the project as it was.
Result<Id> importMatch(Project& project, const std::string& path, std::vector<std::string>& warnings);

} // namespace grandstand
