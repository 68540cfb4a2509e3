#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// Somebody has a share of the seats, and no mode lifts them too high.
void checkJumps(const Project& project, Problems& problems);

/// No sprite sheet has more rows of poses than there are poses.
void checkPoseRows(const Project& project, Problems& problems);

} // namespace grandstand
