#include "core/bake/trees/SingleTreeBaker.h"

#include "core/project/Limits.h"

namespace grandstand {

Result<Pack> SpecimenBaker::bake(const Project& project, const Specimen& specimen, Conditions conditions, bool draft) {
    Project alone;
    alone.species.add(*project.species.find(specimen.species));
    alone.trees.add({.species = specimen.species, .variant = specimen.variant});
    return checkPlantLimits(alone).map([&] {
        conditions.season = specimen.season;
        Pack pack{.scenarios = {{"specimen", conditions}}};
        m_assets.begin();
        m_trees.bake(alone, m_assets, ModelRays(), pack, true, draft);
        pack.species = {pack.species[pack.trees[0].species]};
        pack.trees = {};
        return pack;
    });
}

} // namespace grandstand
