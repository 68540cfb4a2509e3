#pragma once

#include "core/bake/AssetCache.h"
#include "core/foliage/TreeBuilding.h"

namespace grandstand {

/// The pictures that plants wear: the artist's own where they can be read, and else the built-in ones.
/// Without `pictures` it makes no sheet and draws no bark.
class PlantSheets {
public:
    TreeArt artOf(const Species& species, Assets& assets, bool pictures);
    PlantSprites spritesOf(const ReedBed& bed, Assets& assets, bool pictures);
    /// Forgets the sheets of images that have not been asked for since the last call.
    void sweep() { m_own.sweep(); }

private:
    struct OwnSheet {
        /// Keeps the address that is its key from being used again.
        Shared<Image> image;
        Sheet sheet;
    };

    /// Nothing where `item` names no image, or one that cannot be read.
    std::optional<PlantSprites> ownSprites(const Item& item, const Schema& schema, Assets& assets, bool pictures);

    Cache<OwnSheet> m_own;
};

/// The impostor of `species` for one season.
Sheet drawImpostor(const Pack::Species& species, Season season);

} // namespace grandstand
