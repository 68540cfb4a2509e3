#pragma once

#include "core/base/Error.h"
#include "core/project/Project.h"

namespace grandstand {

/// Whether all that the recipe could grow is within the limit of branches. It grows nothing to find out.
Result<> checkRecipe(const Species& species);

/// Whether the branches, leaves, variants and reeds are within their limits.
Result<> checkPlantLimits(const Project& project);

/// Whether every value is in its range, and every list and the leaves within their limits, as a file's must be.
Result<> checkLimits(const Project& project);

} // namespace grandstand
