#include "core/atlas/AtlasCompression.h"

#include "core/atlas/RasterCopy.h"
#include "core/performance/ParallelFor.h"

namespace grandstand {
namespace {

constexpr int widestUncompressedCell = 24;

void decompressLevel(Atlas& atlas, int level) {
    if (!atlas.color[level].texels.empty()) {
        return;
    }
    const auto makeRoom = [](auto& image) {
        image.texels.resize(static_cast<std::size_t>(image.width) * image.height);
    };
    makeRoom(atlas.color[level]);
    if (!atlas.mask.empty()) {
        makeRoom(atlas.mask[level]);
    }
    parallelFor(atlas.sprites.size(), [&](std::size_t index) {
        const auto sprite = static_cast<int>(index);
        const MaskedImage slot = atlas.unpack(sprite, level);
        const glm::ivec2 corner =
            atlas.slotOf(sprite, level).corner + glm::ivec2(0, atlas.sprites[index].page * (atlas.pageHeight >> level));
        paste(slot.color, atlas.color[level], corner);
        if (!atlas.mask.empty()) {
            paste(slot.mask, atlas.mask[level], corner);
        }
    });
}

void decompress(Shared<Atlas>& atlas) {
    if (atlas && atlas->unpack) {
        atlas = share(decompressed(*atlas));
    }
}

} // namespace

Atlas withCoarseLevelsDecompressed(Atlas atlas) {
    for (int level = 0; level < std::ssize(atlas.color); ++level) {
        if (atlas.cellWidth >> level <= widestUncompressedCell || level + 1 == std::ssize(atlas.color)) {
            decompressLevel(atlas, level);
        }
    }
    return atlas;
}

Atlas decompressed(Atlas atlas) {
    for (int level = 0; level < std::ssize(atlas.color); ++level) {
        decompressLevel(atlas, level);
    }
    atlas.unpack = nullptr;
    return atlas;
}

Pack decompressed(Pack pack) {
    decompress(pack.crowd.atlas);
    decompress(pack.crowd.characters.skins);
    for (Pack::Species& species : pack.species) {
        std::ranges::for_each(species.impostors, decompress, &Impostor::atlas);
    }
    return pack;
}

} // namespace grandstand
