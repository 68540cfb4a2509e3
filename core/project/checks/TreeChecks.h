#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// No branch is its own ancestor.
void checkBranchLoops(const Project& project, Problems& problems);

/// Leaves that grow on branches have a branch that takes them.
void checkLeavesHaveBranches(const Project& project, Problems& problems);

} // namespace grandstand
