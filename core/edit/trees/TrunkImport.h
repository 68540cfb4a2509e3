#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Adds a species whose wood is the model at `path`, stood on the ground in the file's own unit, with a volume of
/// leaves round its upper part unless it has cut-out leaves of its own. `notes` is told what was left out.
/// Errors name the file.
Result<Id> importTrunk(Project& project, const std::string& path, std::vector<std::string>* notes = nullptr);

} // namespace grandstand
