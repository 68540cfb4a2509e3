#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// Every reference of every item names something that exists.
void checkReferences(const Project& project, Problems& problems);

} // namespace grandstand
