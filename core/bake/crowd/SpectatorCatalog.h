#pragma once

#include "core/atlas/AtlasSprite.h"
#include "core/atlas/PersonSprites.h"
#include "core/bake/AssetCache.h"
#include "core/bake/BakeOptions.h"

#include <map>

namespace grandstand {

/// Everybody who can take a seat.
struct SpectatorCatalog {
    /// What a seat is given: one of `persons` or, for a painted strip, several in a row. An authored person has one
    /// character or, where their sprite sheet's rows are people, one for each row.
    struct Character {
        int first = 0;
        int seats = 1;
        double share = 1;
        bool thinsOut = false;
        /// Empty for the built-in figure that is used where nobody has a share.
        Id person;
    };

    std::vector<Character> characters;
    std::vector<Pack::Person> persons;
    Shared<Atlas> atlas;

    /// The first of `persons` that shows the authored `person`, or -1 where they have no share.
    int indexOf(const Id& person) const;
};

/// Turns a project's people into a catalog, and draws again only those whose sprites have changed.
class SpectatorCatalogBaker {
public:
    /// The catalog has an atlas where `options` ask for pictures, and there are `seats` or they ask for thumbnails.
    /// Its sprites are of the least detail where there are no seats, and in a draft until finer ones have been drawn.
    /// An atlas that was compressed stays so in later bakes.
    /// Where the seats are many for the budget, it reports people too large to share a billboard.
    Result<SpectatorCatalog> bake(const Project& project, AssetCache& assets, std::size_t seats,
                                  const BakeOptions& options);

private:
    struct Source {
        /// A hash of all that the sprites are drawn from, and of their order.
        std::uint64_t key = 0;
        Shared<PersonSprites> sprites;
    };

    Source sourceOf(const Person& person, const List<Pose>& poses, AssetCache& assets);
    void drawAtlas(const std::vector<Source>& sources, int cellWidth, bool compresses);

    BakeCache<Result<PersonSprites>> m_sprites;
    Shared<Atlas> m_atlas;
    /// The keys of the sources that the atlas holds, in its order.
    std::vector<std::uint64_t> m_packed;
    /// By those keys.
    std::map<std::uint64_t, std::vector<Shared<AtlasSprite>>> m_drawn;
};

} // namespace grandstand
