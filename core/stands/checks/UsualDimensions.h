#pragma once

#include "core/project/checks/Problem.h"

#include <span>
#include <string>
#include <vector>

// The usual dimensions of a stand. Games copy old grounds that break them, so they give only defaults and warnings.

namespace grandstand {

inline constexpr double shallowestRow = 0.7;
inline constexpr double narrowestSeat = 0.45;
inline constexpr double narrowestAisle = 1.1;
inline constexpr int mostSeatsBetweenAisles = 28;
inline constexpr double steepestRake = 34;

/// In degrees.
double rakeOf(const Block& block);

/// The highest rise, in whole millimetres, that keeps rows of this depth within the steepest rake.
double steepestRise(double rowDepth);

/// Such as `block "N 3" and 5 other blocks`. There must be at least one.
std::string mentionBlocks(std::span<const Block* const> blocks);

/// A warning for each usual dimension that any block breaks. Listed seats follow a model, and are not held to them.
std::vector<Problem> checkDimensions(const Project& project);

} // namespace grandstand
