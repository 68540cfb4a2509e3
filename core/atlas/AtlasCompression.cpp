#include "core/atlas/AtlasCompression.h"

#include "core/atlas/AtlasPacking.h"
#include "core/performance/ParallelFor.h"
#include "core/runtime/crowd/Slab.h"

#include <lz4.h>

namespace grandstand {
namespace {

struct CompressedSprite {
    std::vector<char> color;
    std::vector<char> mask;
};

template <class Texel>
int bytesIn(const Raster<Texel>& image) {
    return static_cast<int>(image.texels.size() * sizeof(Texel));
}

template <class Texel>
std::vector<char> compressed(const Raster<Texel>& image) {
    std::vector<char> room(LZ4_compressBound(bytesIn(image)));
    const int size = LZ4_compress_default(reinterpret_cast<const char*>(image.texels.data()), room.data(),
                                          bytesIn(image), static_cast<int>(room.size()));
    return {room.begin(), room.begin() + size};
}

template <class Texel>
Raster<Texel> expanded(const std::vector<char>& bytes, glm::ivec2 size) {
    Raster<Texel> image(size.x, size.y);
    LZ4_decompress_safe(bytes.data(), reinterpret_cast<char*>(image.texels.data()), static_cast<int>(bytes.size()),
                        bytesIn(image));
    return image;
}

void decompress(Shared<Atlas>& atlas) {
    if (!atlas || !atlas->unpack) {
        return;
    }
    Atlas whole = *atlas;
    whole.unpack = nullptr;
    const auto makeRoom = [](auto& level) {
        level.texels.resize(static_cast<std::size_t>(level.width) * level.height);
    };
    std::ranges::for_each(whole.color, makeRoom);
    std::ranges::for_each(whole.mask, makeRoom);
    parallelFor(whole.tops.size(), [&](std::size_t sprite) {
        copySprite(*atlas, static_cast<int>(sprite), whole, static_cast<int>(sprite));
    });
    atlas = share(std::move(whole));
}

} // namespace

Atlas compressed(Atlas atlas) {
    const auto levels = static_cast<std::size_t>(finestSlabLevel(atlas));
    std::vector<CompressedSprite> sprites(atlas.tops.size() * levels);
    parallelFor(sprites.size(), [&](std::size_t index) {
        const MaskedImage sprite = spriteOf(atlas, static_cast<int>(index / levels), static_cast<int>(index % levels));
        sprites[index] = {compressed(sprite.color), compressed(sprite.mask)};
    });
    const bool masked = !atlas.mask.empty();
    for (std::size_t level = 0; level < levels; ++level) {
        atlas.color[level].texels = Image().texels;
        if (masked) {
            atlas.mask[level].texels = Mask().texels;
        }
    }
    atlas.unpack = [all = share(std::move(sprites)), cell = glm::ivec2(atlas.cellWidth, atlas.cellHeight), levels,
                    masked](int sprite, int level) {
        const auto& [color, mask] = (*all)[sprite * levels + level];
        return MaskedImage{expanded<glm::u8vec4>(color, cell >> level),
                           masked ? expanded<glm::u8vec2>(mask, cell >> level) : Mask()};
    };
    return atlas;
}

Pack decompressed(Pack pack) {
    decompress(pack.crowd.atlas);
    for (Pack::Species& species : pack.species) {
        std::ranges::for_each(species.impostors, decompress, &Impostor::atlas);
    }
    return pack;
}

} // namespace grandstand
