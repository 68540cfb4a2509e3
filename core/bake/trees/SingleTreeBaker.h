#pragma once

#include "core/bake/trees/TreeBaker.h"

namespace grandstand {

/// One tree of a project, apart from the ground.
struct TreeVariant {
    Id species;
    int variant = 0;
    Season season = Season::Summer;

    bool operator==(const TreeVariant&) const = default;
};

/// Bakes one tree alone, which is quicker than a whole project. One thread at a time may use it.
class SingleTreeBaker {
public:
    /// A pack with that tree as its only species, and one scenario with `conditions` in the variant's season.
    /// The species must exist. Fails where it passes a limit.
    Result<Pack> bake(const Project& project, const TreeVariant& treeVariant, Conditions conditions = {},
                      bool draft = false);

    /// Of the files that the last bake read.
    const std::vector<Problem>& problems() const { return m_assets.problems(); }

private:
    AssetCache m_assets;
    TreeBaker m_trees;
};

} // namespace grandstand
