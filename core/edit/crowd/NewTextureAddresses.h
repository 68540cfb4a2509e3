#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Adds a cell to the texture address table, which shows only the watching pose.
const Address& addAddress(Project& project, const Id& mode, Density density);

} // namespace grandstand
