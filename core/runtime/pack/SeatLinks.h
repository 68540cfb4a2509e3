#pragma once

#include "core/runtime/pack/Pack.h"

// Finds the seats that can share a billboard. Any grouping shows the same people in the same places.

namespace grandstand {

/// Splits a row into runs of at most `longest` evenly spaced points on a line, and gives the length of each.
std::vector<int> splitIntoBenches(std::span<const glm::vec3> row, int longest);

/// One for each of a block's `seats`.
std::vector<LinkRecord> linksOf(const Pack::Block& block, std::span<const SeatRecord> seats, int benchSize);
/// For every seat of a crowd, such as one from a version 1 pack, which has none.
Records<LinkRecord> linksOf(const Pack::Crowd& crowd);

} // namespace grandstand
