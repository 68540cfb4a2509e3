#pragma once

#include "core/project/Plants.h"

namespace grandstand {

/// The proportions of a tree with one trunk, limbs that spiral up it, and twigs along each limb.
struct BroadleafShape {
    double height = 15;
    double crownRadius = 6;
    /// The share of the height that is bare trunk.
    double clearTrunk = 0.22;
    /// Of the lowest limbs, in degrees. Higher ones rise more steeply.
    double limbElevation = 18;
    int limbs = 13;
    int twigsPerLimb = 4;
    int leaves = 1100;
    double leafSize = 2.3;
};

/// A species of ordinary, editable branch vectors. Its ids and its irregularities all come from `seed`.
Species growBroadleaf(const std::string& name, const BroadleafShape& shape, std::uint32_t seed);

} // namespace grandstand
