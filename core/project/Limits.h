#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Over all species, each counted once however often it is planted.
inline constexpr std::size_t maxLeaves = 10'000'000;

/// Whether every value is in its range, and every list and the leaves within their limits, as a file's must be.
Result<> checkLimits(const Project& project);

} // namespace grandstand
