#pragma once

#include <cstddef>

// The most that a project may hold. Its people, regions, modes, poses and events are limited by
// core/runtime/pack/PackLimits.h.

namespace grandstand {

inline constexpr std::size_t maxSeats = 2'000'000;

/// Of one scenario.
inline constexpr std::size_t maxScenarioEvents = 50000;

/// Of one species.
inline constexpr std::size_t maxBranches = 20'000;
inline constexpr int maxGrowthLevels = 5;
/// Of one leaf group, and of one that is a table.
inline constexpr int maxGroupLeaves = 1'000'000;
inline constexpr std::size_t maxTableLeaves = 100'000;
/// Over all species and their planted variants, each counted once however often it is planted.
inline constexpr std::size_t maxLeaves = 10'000'000;
/// Species and their planted variants.
inline constexpr std::size_t maxVariants = 512;
/// Over all patches, with any overlap counted twice.
inline constexpr std::size_t maxReeds = 4'000'000;

} // namespace grandstand
