#include "core/bake/trees/SingleTreeBaker.h"

#include "core/project/checks/LimitChecks.h"

namespace grandstand {

Result<Pack> SingleTreeBaker::bake(const Project& project, const TreeVariant& treeVariant, Conditions conditions,
                                   bool draft) {
    Project alone;
    alone.species.add(*project.species.find(treeVariant.species));
    alone.trees.add({.species = treeVariant.species, .variant = treeVariant.variant});
    return checkPlantLimits(alone).map([&] {
        conditions.season = treeVariant.season;
        Pack pack{.scenarios = {{"single tree", conditions}}};
        m_assets.begin();
        m_trees.bake(alone, m_assets, ModelRays(), pack, {.draft = draft});
        pack.species = {pack.species[pack.trees[0].species]};
        pack.trees = {};
        return pack;
    });
}

} // namespace grandstand
