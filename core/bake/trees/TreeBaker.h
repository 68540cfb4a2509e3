#pragma once

#include "core/bake/ModelRays.h"
#include "core/bake/trees/PlantAtlases.h"

#include <map>

namespace grandstand {

/// Grows each species and reed bed when it has changed, and plants the trees.
class TreeBaker {
public:
    /// The pack must have its scenarios, whose seasons get impostors. Its species are the project's, and after them the
    /// other variants that are planted. A `draft` leaves levels of detail and impostors as they last were.
    /// With `stows`, impostors that it draws are stowed, and they stay so in later bakes. What is planted nowhere is
    /// never seen from afar, and gets neither. Reeds follow the ground of `models`.
    void bake(const Project& project, Assets& assets, const ModelRays& models, Pack& pack, bool pictures, bool draft,
              bool stows = false);

private:
    using Variant = std::pair<Id, int>;

    /// One variant, with what it is made from.
    struct Order {
        const Species* species = nullptr;
        int variant = 0;
        TreeArt art;
        std::uint64_t key = 0;
        bool isPlanted = false;
    };

    Order orderFor(const Species& species, Assets& assets, bool pictures);
    Pack::Species grow(const Order& order, const std::set<Season>& seasons, bool draft, bool stows);

    PlantSheets m_sheets;
    Cache<Pack::Species> m_near;
    Cache<Pack::Species> m_thinned;
    Cache<Sheet> m_impostors;
    Cache<ReedCards> m_reeds;
    std::map<Variant, std::pair<std::uint64_t, Pack::Species>> m_finished;
};

} // namespace grandstand
