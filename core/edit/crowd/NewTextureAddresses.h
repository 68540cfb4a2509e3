#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Adds a cell to the texture address table. By default it shows only the watching pose.
const Address& addAddress(Project& project, const Id& mode, Density density, const PoseMix& poses = {.weights = {1}});

} // namespace grandstand
