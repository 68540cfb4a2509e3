#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// Somebody has a share of the seats, and no mode lifts them too high.
void checkJumps(const Project& project, Problems& problems);

/// Every row of a sheet of poses has been given a pose.
void checkPoseRows(const Project& project, Problems& problems);

} // namespace grandstand
