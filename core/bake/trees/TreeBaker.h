#pragma once

#include "core/bake/BakeOptions.h"
#include "core/bake/ModelRays.h"
#include "core/bake/trees/PlantAtlases.h"

#include <map>

namespace grandstand {

/// Grows each species and reed bed when it has changed, and plants the trees.
class TreeBaker {
public:
    /// The pack must have its scenarios, whose seasons get impostors. Its species are the project's, and after them the
    /// other variants that are planted. A draft leaves levels of detail and impostors as they last were.
    /// Impostors that were compressed stay so in later bakes. What is planted nowhere
    /// is never seen from afar, and gets neither. Reeds follow the ground of `models`.
    void bake(const Project& project, AssetCache& assets, const ModelRays& models, Pack& pack,
              const BakeOptions& options);

private:
    using Variant = std::pair<Id, int>;

    /// One variant, with what it is made from.
    struct VariantInputs {
        const Species* species = nullptr;
        int variant = 0;
        TreeArt art;
        std::uint64_t key = 0;
        bool isPlanted = false;
    };

    VariantInputs inputsFor(const Species& species, AssetCache& assets, bool pictures);
    Pack::Species grow(const VariantInputs& inputs, const std::set<Season>& seasons, const BakeOptions& options);

    PlantAtlases m_atlases;
    BakeCache<Pack::Species> m_near;
    BakeCache<Pack::Species> m_thinned;
    BakeCache<Atlas> m_impostors;
    BakeCache<ReedBillboards> m_reeds;
    std::map<Variant, std::pair<std::uint64_t, Pack::Species>> m_finished;
};

} // namespace grandstand
