#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// No two modes have one name. A merge can leave such a pair, and a table could not tell them apart.
void checkRepeatedModeNames(const Project& project, Problems& problems);

/// No two addresses are for one mode and density.
void checkRepeatedAddresses(const Project& project, Problems& problems);

/// The stride reaches every height of the table.
void checkStride(const Project& project, Problems& problems);

/// There is a mode, and each has a pose to show.
void checkModesHaveSprites(const Project& project, Problems& problems);

/// No rule is always outranked by another.
void checkRulesCanWin(const Project& project, Problems& problems);

} // namespace grandstand
