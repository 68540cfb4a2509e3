#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Over all species and their planted variants, each counted once however often it is planted.
inline constexpr std::size_t maxLeaves = 10'000'000;
/// Species and their planted variants.
inline constexpr std::size_t maxVariants = 512;
/// Over all patches, with any overlap counted twice.
inline constexpr std::size_t maxReeds = 4'000'000;

/// Whether all that the recipe could grow is within the limit of branches. It grows nothing to find out.
Result<> checkRecipe(const Species& species);

/// Whether the branches, leaves, variants and reeds are within their limits.
Result<> checkPlantLimits(const Project& project);

/// Whether every value is in its range, and every list and the leaves within their limits, as a file's must be.
Result<> checkLimits(const Project& project);

} // namespace grandstand
