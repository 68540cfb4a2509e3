#pragma once

#include "core/foliage/Skeleton.h"
#include "core/runtime/Records.h"

namespace grandstand {

/// Shares `total` in proportion to `weights`, by largest remainder. All get none where the weights are all zero.
std::vector<int> shareOut(int total, std::span<const double> weights);

/// The leaves of `group`, branch by branch. Each shows one of `spriteCount` sprites.
std::vector<LeafRecord> placeLeaves(const Species& species, std::span<const Limb> limbs, const LeafGroup& group,
                                    int spriteCount);

} // namespace grandstand
