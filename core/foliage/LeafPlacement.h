#pragma once

#include "core/foliage/BranchSkeleton.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Shares `total` in proportion to `weights`, by largest remainder. All get none where the weights are all zero.
std::vector<int> shareOut(int total, std::span<const double> weights);

/// The leaves of `group` by its rule, those on branches branch by branch. They are not yet shaded, and their sprites
/// run up to `spriteCount`.
std::vector<LeafRecord> placeLeaves(const Species& species, std::span<const CenterLine> centerLines,
                                    const LeafGroup& group, int spriteCount, int variant = 0);

/// How the pack turns and colours the leaves of `group`. It has no leaves and no atlas yet.
Pack::LeafGroup packedGroup(const LeafGroup& group);

/// Turns the leaves that a group's rule places into rows of its table.
Result<> freezeLeaves(const Species& species, LeafGroup& group);

} // namespace grandstand
