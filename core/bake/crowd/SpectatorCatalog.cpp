#include "core/bake/crowd/SpectatorCatalog.h"

#include "core/atlas/AtlasCompression.h"
#include "core/atlas/AtlasPacking.h"
#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SpriteCell.h"

namespace grandstand {
namespace {

/// At the default detail this is some 4,000 sprites.
constexpr std::int64_t maxAtlasTexels = 96'000'000;
constexpr int leastCellWidth = 48;

Problem tooLargeToShare(const Person& person, double scale) {
    const auto billboard = [](double times) {
        return formatFixed(times * cellWidthMetres, 2) + " x " + formatFixed(times * cellHeightMetres, 2) + " m";
    };
    return {Problem::Severity::Warning,
            "Person " + inQuotes(person.name) + " needs a billboard of " + billboard(scale) + ". Over " +
                billboard(widestShared) +
                ", every block that seats them takes a quad for each seat. Slimmer pictures are quicker to draw.",
            person.id};
}

} // namespace

int SpectatorCatalog::indexOf(const Id& person) const {
    const auto found = std::ranges::find(characters, person, &Character::person);
    return found == characters.end() ? -1 : found->first;
}

SpectatorCatalogBaker::Source SpectatorCatalogBaker::sourceOf(const Person& person, AssetCache& assets) {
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
        }
    }
    if (!files.empty()) {
        const auto own = m_sprites.get(key.value(), [&] { return ownSprites(looks, files); });
        if (own->has_value()) {
            return {key.value(), {own, &own->value()}};
        }
        assets.report({.severity = Problem::Severity::Error,
                       .message = own->error().message + ". A built-in figure stands in.",
                       .item = person.id,
                       .missing = looks.pictures[0].file});
    }
    const auto builtIn = m_sprites.get(person.figure, [&] { return builtInSprites(person.figure); });
    return {static_cast<std::uint64_t>(person.figure), {builtIn, &builtIn->value()}};
}

void SpectatorCatalogBaker::drawAtlas(const std::vector<Source>& sources, int spriteCount, int cellWidth,
                                      bool compresses) {
    if (m_atlas && m_atlas->cellWidth != cellWidth) {
        m_drawn.clear();
    }
    if (sources == m_drawn) {
        return;
    }
    std::unordered_map<std::uint64_t, int> drawnAt;
    for (int first = 0; const Source& source : m_drawn) {
        drawnAt[source.key] = std::exchange(first, first + source.sprites->count);
    }
    std::vector<std::pair<const Source*, int>> cells;
    for (const Source& source : sources) {
        for (int sprite = 0; sprite < source.sprites->count; ++sprite) {
            cells.emplace_back(&source, sprite);
        }
    }
    Atlas atlas = blankAtlas(
        {.cellWidth = cellWidth, .cellHeight = cellHeightFor(cellWidth), .sprites = spriteCount, .masked = true});
    parallelFor(cells.size(), [&](std::size_t index) {
        const auto [source, sprite] = cells[index];
        if (const auto drawn = drawnAt.find(source->key); drawn != drawnAt.end()) {
            copySprite(*m_atlas, drawn->second + sprite, atlas, static_cast<int>(index));
        } else {
            putSprite(atlas, static_cast<int>(index), source->sprites->draw(sprite, cellWidth));
        }
    });
    m_atlas = share(compresses ? compressed(std::move(atlas)) : std::move(atlas));
    m_drawn = sources;
}

Result<SpectatorCatalog> SpectatorCatalogBaker::bake(const Project& project, AssetCache& assets, std::size_t seats,
                                                     const BakeOptions& options) {
    m_sprites.sweep();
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
    const bool sharingMatters = project.crowd->benchSize > 1 && std::cmp_greater(seats, project.budgets->quads / 10);
    SpectatorCatalog catalog;
    std::vector<Source> sources;
    int spriteCount = 0;
    for (const Person* person : people) {
        const PersonSprites& sprites = *sources.emplace_back(sourceOf(*person, assets)).sprites;
        if (sharingMatters && sprites.persons.front().scale > widestShared) {
            assets.report(tooLargeToShare(*person, sprites.persons.front().scale));
        }
        const int characters = static_cast<int>(sprites.persons.size()) / sprites.seats;
        for (int first = 0; first < std::ssize(sprites.persons); first += sprites.seats) {
            catalog.characters.push_back({.first = static_cast<int>(catalog.persons.size()) + first,
                                          .seats = sprites.seats,
                                          .share = person->share / characters,
                                          .thinsOut = sprites.persons[first].thinsOut,
                                          .person = person->id});
        }
        for (Pack::Person each : sprites.persons) {
            each.name = person->name;
            for (Pack::Clip& clip : each.clips) {
                clip.first += spriteCount;
            }
            catalog.persons.push_back(std::move(each));
        }
        spriteCount += sprites.count;
    }
    const int cellWidth = (project.crowd->spriteWidth + leastCellWidth / 2) / leastCellWidth * leastCellWidth;
    const std::int64_t room = maxAtlasTexels / (cellWidth * cellHeightFor(cellWidth));
    if (catalog.persons.size() > maxPersons) {
        return fail("with strips counted seat by seat and sheets row by row, there are more people than the limit of " +
                    std::to_string(maxPersons));
    }
    if (spriteCount > room) {
        return fail("the people have " + std::to_string(spriteCount) +
                    " sprites, and at this sprite detail the limit is " + std::to_string(room));
    }
    if (options.pictures && (seats > 0 || options.thumbnails)) {
        const bool isCoarse = seats == 0 || (options.draft && (!m_atlas || m_atlas->cellWidth == leastCellWidth));
        drawAtlas(sources, spriteCount, isCoarse ? leastCellWidth : cellWidth, options.compressesAtlases);
        catalog.atlas = m_atlas;
    }
    return catalog;
}

} // namespace grandstand
