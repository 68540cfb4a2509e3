#pragma once

#include "core/atlas/AtlasPacking.h"
#include "core/bake/AssetCache.h"
#include "core/foliage/TreeBuilding.h"

namespace grandstand {

/// The pictures of plants: the artist's own where they can be read, and else the built-in ones.
/// Without `pictures` it makes no atlas and draws no bark.
class PlantAtlases {
public:
    TreeArt artOf(const Species& species, AssetCache& assets, bool pictures);
    PlantSprites spritesOf(const ReedBed& bed, AssetCache& assets, bool pictures);
    /// Forgets what was made of images that have not been asked for since the last call.
    void sweep();

private:
    struct OwnAtlas {
        /// Keeps the address that is its key from being used again.
        Shared<Image> image;
        Atlas atlas;
    };

    struct OwnBark {
        /// Likewise.
        Shared<Image> image;
        Shared<Image> texture;
    };

    /// Nothing where `item` names no image, or one that cannot be read.
    std::optional<PlantSprites> ownSprites(const Item& item, const Schema& schema, AssetCache& assets, bool pictures);

    BakeCache<OwnAtlas> m_own;
    BakeCache<OwnBark> m_barks;
};

/// The impostor of `species` for one season.
Atlas drawImpostor(const Pack::Species& species, Season season, AtlasStorage storage);

} // namespace grandstand
