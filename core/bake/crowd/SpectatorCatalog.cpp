#include "core/bake/crowd/SpectatorCatalog.h"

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

/// Of whole cells, since the limit is checked before anything is drawn. At the default detail this is some 4,000
/// sprites.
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

/// Of the figures that built-in people are drawn in.
std::uint64_t keyOfFiguresUsed(const List<Pose>& poses) {
    std::array<bool, builtInPoseCount> used{};
    for (const Pose& pose : poses) {
        used[static_cast<std::size_t>(pose.figure)] = true;
    }
    return CacheKey().add(used).value();
}

/// Of sprites and their clips. A new pose changes everybody's clips, but seldom their sprites.
std::uint64_t keyWithClips(std::uint64_t spritesKey, const List<Pose>& poses) {
    CacheKey key = CacheKey().add(spritesKey);
    for (const Pose& pose : poses) {
        key.add(pose.figure);
    }
    return key.value();
}

} // namespace

int SpectatorCatalog::indexOf(const Id& person) const {
    const auto found = std::ranges::find(characters, person, &Character::person);
    return found == characters.end() ? -1 : found->first;
}

SpectatorCatalogBaker::Source SpectatorCatalogBaker::sourceOf(const Person& person, const List<Pose>& poses,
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
            m_sprites.get(keyWithClips(key.value(), poses), [&] { return ownSprites(looks, files, poses); });
        if (own->has_value()) {
            return {key.value(), {own, &own->value()}};
        }
        assets.report({.severity = Problem::Severity::Error,
                       .message = own->error().message + ". A built-in figure stands in.",
                       .item = person.id,
                       .missing = looks.pictures[0].file});
    }
    const std::uint64_t builtInKey = CacheKey().add(person.figure).add(keyOfFiguresUsed(poses)).value();
    const auto builtIn =
        m_sprites.get(keyWithClips(builtInKey, poses), [&] { return builtInSprites(person.figure, poses); });
    return {builtInKey, {builtIn, &builtIn->value()}};
}

void SpectatorCatalogBaker::drawAtlas(const std::vector<Source>& sources, int cellWidth, bool compresses) {
    if (m_atlas && m_atlas->cellWidth != cellWidth) {
        m_packed.clear();
        m_drawn.clear();
    }
    std::vector<std::uint64_t> keys(sources.size());
    std::ranges::transform(sources, keys.begin(), &Source::key);
    if (keys == m_packed) {
        return;
    }
    decltype(m_drawn) drawn;
    std::vector<std::pair<const Source*, int>> undrawn;
    for (const Source& source : sources) {
        if (const auto known = m_drawn.find(source.key); known != m_drawn.end()) {
            drawn.insert(*known);
        } else if (drawn.try_emplace(source.key, source.sprites->count).second) {
            for (int sprite = 0; sprite < source.sprites->count; ++sprite) {
                undrawn.emplace_back(&source, sprite);
            }
        }
    }
    parallelFor(undrawn.size(), [&](std::size_t index) {
        const auto [source, sprite] = undrawn[index];
        drawn.at(source->key)[sprite] =
            share(AtlasSprite(source->sprites->draw(sprite, cellWidth), SpriteTrim::Outline));
    });
    std::vector<Shared<AtlasSprite>> sprites;
    for (const std::uint64_t key : keys) {
        sprites.insert(sprites.end(), drawn.at(key).begin(), drawn.at(key).end());
    }
    m_atlas = share(packAtlas(std::move(sprites), compresses ? AtlasStorage::Compressed : AtlasStorage::Plain));
    m_packed = std::move(keys);
    m_drawn = std::move(drawn);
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
        const PersonSprites& sprites = *sources.emplace_back(sourceOf(*person, project.poses, assets)).sprites;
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
                for (Pack::ClipView& view : clip) {
                    view.first += spriteCount;
                }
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
        drawAtlas(sources, isCoarse ? leastCellWidth : cellWidth, options.compressesAtlases);
        catalog.atlas = m_atlas;
    }
    return catalog;
}

} // namespace grandstand
