#pragma once

#include "core/atlas/PersonSprites.h"
#include "core/bake/BakeOptions.h"
#include "core/bake/crowd/CharacterAssembly.h"
#include "core/bake/crowd/SeatLowering.h"

namespace grandstand {

/// Everybody who can take a seat.
struct SpectatorCatalog {
    /// What a seat is given: one of `persons` or, for a painted strip, several in a row. An authored person has one,
    /// or one for each look of their character, or for each row of a sheet whose rows are people.
    struct Occupant {
        int first = 0;
        int seats = 1;
        double share = 1;
        bool thinsOut = false;
        /// Empty for the built-in figure that is used where nobody has a share.
        Id person;
        /// As `SkinnedCharacter::solidWidth`, or 0 for flat art.
        float solidWidth = 0;
    };

    std::vector<Occupant> occupants;
    std::vector<Pack::Person> persons;
    /// One for each of `persons`.
    std::vector<ShortBody> shortBodies;
    PackCharacters characters;
    Shared<Atlas> atlas;
    /// Who is baked, and the detail of a finished bake, even where this is a draft.
    CharacterCast cast;
    CharacterDetail detail;
    /// Of each seated person whose model could be read.
    std::map<Id, Shared<LoadedCharacter>> ownCharacters;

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
    /// What one authored person is drawn from. Without `sprites`, it is a character.
    struct Source {
        const Person* person = nullptr;
        Shared<PersonSprites> sprites;
        /// A hash of all that those are drawn from, and of their order.
        std::uint64_t key = 0;
        Shared<LoadedCharacter> character;
    };

    std::vector<Source> sourcesOf(std::span<const Person* const> people, const List<Pose>& poses, AssetCache& assets);
    Source flatArtOf(const Person& person, const List<Pose>& poses, AssetCache& assets);
    /// Reports a detail that does not fit the budget, and then takes one that does.
    CharacterDetail detailOf(const CharacterCast& cast, const CrowdSettings& crowd, AssetCache& assets);

    BakeCache<Result<PersonSprites>> m_flatArt;
    CharacterLoader m_loader;
    BakeCache<std::pair<CharacterDetail, CharacterCost>> m_details;
    BakeCache<AssembledCharacters> m_assembled;
    CrowdAtlasBaker m_atlases;
    bool m_hasFineSprites = false;
};

} // namespace grandstand
