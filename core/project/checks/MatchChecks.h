#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// Each scenario has a home and an away team.
void checkScenariosHaveTeams(const Project& project, Problems& problems);

/// No region was left behind when a scenario's team was changed.
void checkSidesHaveFans(const Project& project, Problems& problems);

/// A football pitch is large enough to play on.
void checkPitchSize(const Project& project, Problems& problems);

} // namespace grandstand
