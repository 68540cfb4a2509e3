#include "core/bake/crowd/SpriteJobs.h"

#include "core/atlas/CharacterSprites.h"
#include "core/formats/files/DiskCache.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/runtime/tables/CharacterTexels.h"

namespace grandstand {
namespace {

/// Raise it with any change to how a pose or a sprite comes from the same records, or to `AtlasSprite::appendTo`.
constexpr int spriteCacheVersion = 10;

CacheKey keyOfPlan(const SpritePlan& plan) {
    std::vector<glm::vec4> texels;
    appendClipRecords(texels, plan.character);
    appendPersonRecord(texels, plan.character, {}, nullptr);
    CacheKey key = CacheKey().add(plan.cellWidth).add(plan.scale).add(plan.character.levels);
    for (const CharacterClip& clip : plan.character.clips) {
        key.add(clip.movesLegs);
    }
    return key.addBytes(std::as_bytes(std::span(texels)));
}

/// Of the contents alone, so that it holds for a file that has moved or has been saved again unchanged.
std::uint64_t keyOnDisk(const SkinnedCharacter& skinned, const SpritePlan& plan, const MaskedImage& texture) {
    CacheKey key = keyOfPlan(plan).add(spriteCacheVersion).add(texture.color.width);
    const auto add = [&](const auto&... lists) { (key.addBytes(std::as_bytes(std::span(lists))), ...); };
    add(skinned.vertices, skinned.triangles, skinned.bones, texture.color.texels, texture.mask.texels);
    return key.value();
}

std::string bytesOf(const DrawnSprites& drawn) {
    std::string bytes;
    drawn.skin->appendTo(bytes);
    for (const Shared<AtlasSprite>& sprite : drawn.sprites) {
        sprite->appendTo(bytes);
    }
    return bytes;
}

DrawnSprites drawnSpritesIn(std::string_view bytes) {
    DrawnSprites drawn{.skin = share(AtlasSprite::takeFrom(bytes))};
    while (!bytes.empty()) {
        drawn.sprites.push_back(share(AtlasSprite::takeFrom(bytes)));
    }
    return drawn;
}

std::optional<DrawnSprites> drawLook(const SkinnedCharacter& skinned, const SpritePlan& plan,
                                     const MaskedImage& texture, const SpriteCounter& counter) {
    const CharacterSkin skin(texture);
    DrawnSprites drawn{.sprites = std::vector<Shared<AtlasSprite>>(plan.character.spriteCount()),
                       .skin = share(spriteOfSkin(skin))};
    const std::vector<PlannedFrame> frames = framesOf(plan.character);
    parallelFor(frames.size(), [&](std::size_t index) {
        if (const PlannedFrame& frame = frames[index]; counter(0)) {
            for (std::size_t view = 0; Shared<AtlasSprite> & sprite : drawPlannedFrame(skinned, skin, plan, frame)) {
                drawn.sprites[frame.views[view++].sprite] = std::move(sprite);
            }
            counter(static_cast<int>(frame.views.size()));
        }
    });
    return counter(0) ? std::optional(std::move(drawn)) : std::nullopt;
}

} // namespace

SpriteJob flatArtJob(std::uint64_t key, const Shared<PersonSprites>& sprites, int cellWidth) {
    return {CacheKey().add(key).add(cellWidth).value(), sprites->count, [=](const SpriteCounter& counter) {
                DrawnSprites drawn{.sprites = std::vector<Shared<AtlasSprite>>(sprites->count)};
                parallelFor(drawn.sprites.size(), [&](std::size_t index) {
                    if (counter(1)) {
                        drawn.sprites[index] =
                            share(AtlasSprite(sprites->draw(static_cast<int>(index), cellWidth), SpriteTrim::Outline));
                    }
                });
                return counter(0) ? std::optional(std::move(drawn)) : std::nullopt;
            }};
}

SpriteJob characterJob(const Shared<LoadedCharacter>& character, const Shared<SpritePlan>& plan, int look) {
    const int count = plan->character.spriteCount();
    // A built-in person's texture follows from their mesh, so a pose that reuses a clip draws nothing again.
    const SkinnedCharacter& skinned = character->skinned;
    CacheKey key = keyOfPlan(*plan).add(look).add(character->isOwn() ? character->key : 0);
    key.addBytes(std::as_bytes(std::span(skinned.vertices))).addBytes(std::as_bytes(std::span(skinned.bones)));
    return {key.value(), count, [=](const SpriteCounter& counter) {
                const MaskedImage texture = character->character.drawTexture(look);
                const std::uint64_t onDisk = keyOnDisk(character->skinned, *plan, texture);
                if (const std::optional<std::string> cached = readFromDiskCache(onDisk)) {
                    counter(count);
                    return std::optional(drawnSpritesIn(*cached));
                }
                std::optional<DrawnSprites> drawn = drawLook(character->skinned, *plan, texture, counter);
                if (drawn) {
                    writeToDiskCache(onDisk, bytesOf(*drawn));
                }
                return drawn;
            }};
}

} // namespace grandstand
