#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// The rows of the vibration table and the texture address table that every project starts with.
void addBuiltInModes(Project& project);

/// The rows of the rules table, which start those modes.
void addBuiltInRules(Project& project);

} // namespace grandstand
