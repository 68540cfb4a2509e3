#include "core/bake/crowd/SpectatorCatalog.h"

#include "core/bake/crowd/SpriteJobs.h"
#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SpriteCell.h"

namespace grandstand {
namespace {

/// Of the whole cells of flat art, since the limit is checked before anything is drawn. At the default detail this is
/// some 4,000 sprites.
constexpr std::int64_t maxAtlasTexels = 96'000'000;
constexpr int leastCellWidth = 48;

Problem tooLargeToShare(const Person& person, double scale, double widest) {
    const auto billboard = [](double times) {
        return formatFixed(times * cellWidthMetres, 2) + " x " + formatFixed(times * cellHeightMetres, 2) + " m";
    };
    return {Problem::Severity::Warning,
            "Person " + inQuotes(person.name) + " needs a billboard of " + billboard(scale) + ". Over " +
                billboard(widest) +
                ", every block that seats them takes a quad for each seat. Slimmer people are quicker to draw.",
            person.id};
}

/// Of sprites and their clips. A new pose changes everybody's clips, but seldom their sprites.
std::uint64_t keyWithClips(std::uint64_t spritesKey, const List<Pose>& poses) {
    CacheKey key = CacheKey().add(spritesKey);
    for (const Pose& pose : poses) {
        key.add(pose.figure);
    }
    return key.value();
}

bool anybodySitsOnGround(const Project& project) {
    bool found = false;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            found = found || (block.onGround && !block.terrace);
        }
    }
    for (const Region& region : project.regions) {
        found = found || region.stance == Stance::Ground;
    }
    for (const Mode& mode : project.modes) {
        found = found || mode.center < (groundHead + slumpedHead) / 2;
    }
    return found;
}

CacheKey keyOfCast(const CharacterCast& cast) {
    CacheKey key = CacheKey().add(cast.flatCellWidth).add(cast.flatSprites).add(cast.sitsOnGround);
    for (const Shared<LoadedCharacter>& character : cast.characters) {
        key.add(character->key);
    }
    return key;
}

/// `persons` sit side by side in groups of `seats`, each of which is one occupant.
void addOccupants(SpectatorCatalog& catalog, const Person& person, std::span<const Pack::Person> persons, int seats,
                  int firstSprite) {
    const int occupants = static_cast<int>(persons.size()) / seats;
    for (int first = 0; first < std::ssize(persons); first += seats) {
        catalog.occupants.push_back({.first = static_cast<int>(catalog.persons.size()) + first,
                                     .seats = seats,
                                     .share = person.share / occupants,
                                     .thinsOut = persons[first].thinsOut,
                                     .person = person.id});
    }
    for (Pack::Person each : persons) {
        each.name = person.name;
        for (Pack::Clip& clip : each.clips) {
            for (Pack::ClipView& view : clip) {
                view.first += firstSprite;
            }
        }
        catalog.persons.push_back(std::move(each));
    }
}

Result<> checkCatalogLimits(const SpectatorCatalog& catalog, const CharacterCost& cost) {
    const CharacterCast& cast = catalog.cast;
    if (catalog.persons.size() > maxPersons) {
        return fail("with strips counted seat by seat, sheets row by row and characters look by look, there are more "
                    "people than the limit of " +
                    std::to_string(maxPersons));
    }
    if (const std::int64_t room = maxAtlasTexels / std::max(1, cast.flatCellWidth * cellHeightFor(cast.flatCellWidth));
        cast.flatSprites > room) {
        return fail("the people have " + std::to_string(cast.flatSprites) +
                    " sprites, and at this sprite detail the limit is " + std::to_string(room));
    }
    if (cast.flatSprites + cost.sprites > maxSprites) {
        return fail("even at the least detail the people have " + std::to_string(cast.flatSprites + cost.sprites) +
                    " sprites, and the limit is " + std::to_string(maxSprites));
    }
    if (const std::size_t texels = catalog.characters.bones.size(); texels > maxBoneTexels) {
        return fail("the characters' clips take " + std::to_string(texels) + " texels of bones, and the limit is " +
                    std::to_string(maxBoneTexels) + ". Shorten their clips, or seat fewer characters");
    }
    return {};
}

} // namespace

int SpectatorCatalog::indexOf(const Id& person) const {
    const auto found = std::ranges::find(occupants, person, &Occupant::person);
    return found == occupants.end() ? -1 : found->first;
}

SpectatorCatalogBaker::Source SpectatorCatalogBaker::flatArtOf(const Person& person, const List<Pose>& poses,
                                                               AssetCache& assets) {
    Person looks = person;
    looks.name.clear();
    looks.share = 1;
    CacheKey key;
    key.add(cacheKeyOf(looks, schemaOf<Person>(), true));
    std::vector<PictureFiles> files;
    looks.pictures = {};
    for (const Picture& picture : person.pictures) {
        const auto load = [&](const std::string& path, std::string_view parameter) {
            key.add(stampOf(path));
            return path.empty() ? nullptr : assets.image(path, picture, *schemaOf<Picture>().parameter(parameter));
        };
        if (const PictureFiles loaded{load(picture.file, "file"), load(picture.mask, "mask")}; loaded.image) {
            files.push_back(loaded);
            looks.pictures.add(picture);
            for (int row = 0; row < picture.rows; ++row) {
                key.add(picture.poseOfRow(row, poses));
            }
        }
    }
    if (!files.empty()) {
        const auto own =
            m_flatArt.get(keyWithClips(key.value(), poses), [&] { return ownSprites(looks, files, poses); });
        if (own->has_value()) {
            return {.person = &person, .sprites = {own, &own->value()}, .key = key.value()};
        }
        assets.report({.severity = Problem::Severity::Error,
                       .message = own->error().message + ". A built-in figure stands in.",
                       .item = person.id,
                       .missing = looks.pictures[0].file});
    }
    return {.person = &person};
}

std::vector<SpectatorCatalogBaker::Source>
SpectatorCatalogBaker::sourcesOf(std::span<const Person* const> people, const List<Pose>& poses, AssetCache& assets) {
    std::vector<Source> sources;
    for (const Person* person : people) {
        sources.push_back(person->isFlatArt() ? flatArtOf(*person, poses, assets)
                          : person->hasModel()
                              ? Source{.person = person, .character = m_loader.own(*person, poses, assets)}
                              : Source{.person = person});
    }
    parallelFor(sources.size(), [&](std::size_t index) {
        if (Source& source = sources[index]; !source.sprites && !source.character) {
            source.character = m_loader.builtIn(source.person->figure, poses);
        }
    });
    return sources;
}

CharacterDetail SpectatorCatalogBaker::detailOf(const CharacterCast& cast, const CrowdSettings& crowd,
                                                AssetCache& assets) {
    const double budget = crowd.characterMemory;
    const CacheKey key = keyOfCast(cast).add(budget).add(crowd.fitsCharacterMemory).add(crowd.characterDetail);
    const auto [detail, wanted] = *m_details.get(key.value(), [&] {
        const CharacterDetail taken = cast.detailFor(crowd);
        return std::pair(taken, cast.costAt(crowd.fitsCharacterMemory ? taken : crowd.characterDetail));
    });
    const bool isOverBudget = wanted.megabytes > budget;
    if (!isOverBudget && wanted.sprites + cast.flatSprites <= maxSprites) {
        return detail;
    }
    const std::string excess = isOverBudget ? "would take about " + formatFixed(std::ceil(wanted.megabytes), 0) +
                                                  " MB, and their memory budget is " + formatNumber(budget) + " MB"
                                            : "would number " + std::to_string(wanted.sprites) +
                                                  ", and a crowd may have " + std::to_string(maxSprites);
    Problem problem{.severity = Problem::Severity::Error,
                    .message = crowd.fitsCharacterMemory
                                   ? "Even at the least detail, the characters' sprites " + excess +
                                         ". Raise the budget, or seat fewer characters or looks."
                                   : "At the detail that is set, the characters' sprites " + excess +
                                         ". Less detail is baked instead.",
                    .item = crowd.id};
    if (!crowd.fitsCharacterMemory) {
        problem.fixLabel = "Fit the budget";
        problem.fix = [](Project& fixed) { fixed.crowd.edit().fitsCharacterMemory = true; };
    }
    assets.report(std::move(problem));
    return detail;
}

Result<SpectatorCatalog> SpectatorCatalogBaker::bake(const Project& project, AssetCache& assets, std::size_t seats,
                                                     const BakeOptions& options) {
    m_flatArt.sweep();
    m_loader.sweep();
    m_details.sweep();
    m_assembled.sweep();
    std::vector<const Person*> people;
    for (const Person& person : project.people) {
        if (project.isSeated(person)) {
            people.push_back(&person);
        }
    }
    const Person placeholder{{{}, "Spectator"}};
    if (people.empty()) {
        people.push_back(&placeholder);
    }
    const std::vector<Source> sources = sourcesOf(people, project.poses, assets);
    SpectatorCatalog catalog;
    catalog.cast.sitsOnGround = anybodySitsOnGround(project);
    for (const Source& source : sources) {
        if (source.character && source.character->isOwn()) {
            catalog.ownCharacters[source.person->id] = source.character;
        }
        if (source.sprites) {
            catalog.cast.flatCellWidth =
                (project.crowd->spriteWidth + leastCellWidth / 2) / leastCellWidth * leastCellWidth;
            catalog.cast.flatSprites += source.sprites->count;
        } else if (std::ranges::count(catalog.cast.characters, source.character) == 0) {
            catalog.cast.characters.push_back(source.character);
        }
    }
    catalog.detail = detailOf(catalog.cast, *project.crowd, assets);

    const bool draws = options.pictures && (seats > 0 || options.thumbnails);
    const bool isCoarse = seats == 0 || (draws && options.draft && !m_hasFineSprites);
    CharacterCast cast = catalog.cast;
    CharacterDetail detail = catalog.detail;
    if (isCoarse) {
        cast.flatCellWidth = std::min(cast.flatCellWidth, leastCellWidth);
        detail = leastCharacterDetail;
        detail.texelsPerMetre = std::min(catalog.detail.texelsPerMetre, leastCellWidth);
    }
    const auto assembled =
        m_assembled.get(keyOfCast(cast).add(detail).value(), [&] { return assembleCharacters(cast, detail); });
    catalog.characters = assembled->characters;
    const bool sharingMatters = project.crowd->benchSize > 1 && std::cmp_greater(seats, project.budgets->quads / 10);
    std::vector<SpriteJob> jobs;
    for (int flatSprites = 0; const Source& source : sources) {
        if (source.sprites) {
            addOccupants(catalog, *source.person, source.sprites->persons, source.sprites->seats, flatSprites);
            flatSprites += jobs.emplace_back(flatArtJob(source.key, source.sprites, cast.flatCellWidth)).count;
        } else {
            const auto index = std::ranges::find(cast.characters, source.character) - cast.characters.begin();
            addOccupants(catalog, *source.person, assembled->looks[index], 1, 0);
            for (SpectatorCatalog::Occupant& look : std::span(catalog.occupants).last(assembled->looks[index].size())) {
                look.solidWidth = source.character->skinned.solidWidth;
            }
        }
        catalog.shortBodies.resize(catalog.persons.size(),
                                   source.sprites ? ShortBody() : shortBodyOf(source.character->skinned));
        if (const double width = widthOf(catalog.persons.back(), catalog.characters);
            sharingMatters && width > widestSharedFor(catalog.persons.back())) {
            assets.report(tooLargeToShare(*source.person, width, widestSharedFor(catalog.persons.back())));
        }
    }
    if (const auto within = checkCatalogLimits(catalog, assembled->cost); !within) {
        return tl::unexpected(within.error());
    }
    if (!draws) {
        return catalog;
    }
    jobs.insert(jobs.end(), assembled->jobs.begin(), assembled->jobs.end());
    // After a cancel, a draft does not wait for the fine sprites.
    m_hasFineSprites = false;
    return m_atlases
        .bake(jobs, options.compressesAtlases ? AtlasStorage::Compressed : AtlasStorage::Plain, options.progress)
        .map([&] {
            m_hasFineSprites = !isCoarse;
            catalog.atlas = m_atlases.atlas();
            catalog.characters.skins = m_atlases.skins();
            return std::move(catalog);
        });
}

} // namespace grandstand
