#include "core/atlas/AtlasPacking.h"

#include "core/atlas/AtlasCompression.h"
#include "core/atlas/RasterCopy.h"
#include "core/atlas/ShelfPacking.h"
#include "core/performance/ParallelFor.h"

namespace grandstand {
namespace {

template <class Texel>
void addCompressedLevel(std::vector<Raster<Texel>>& levels, glm::ivec2 size) {
    Raster<Texel>& level = levels.emplace_back();
    level.width = size.x;
    level.height = size.y;
}

/// The outline is rounded outwards to the larger texels, and so keeps its slot.
SpriteRecord coarserRecord(SpriteRecord record, int dropped, glm::ivec2 coarserCell) {
    const int texel = 1 << dropped;
    const glm::ivec2 onPage(record.onPage);
    const glm::ivec2 low = onPage / texel;
    const glm::ivec2 size = (onPage + glm::ivec2(record.size) + texel - 1) / texel - low;
    const glm::ivec2 inCell = (glm::ivec2(record.inCell) - onPage % texel + texel / 2) / texel;
    record.onPage = glm::u16vec2(low);
    record.size = glm::u16vec2(size);
    record.inCell = glm::u16vec2(glm::clamp(inCell, glm::ivec2(0), coarserCell - size));
    return record;
}

} // namespace

Atlas packAtlas(std::vector<Shared<AtlasSprite>> sprites, AtlasStorage storage) {
    std::vector<glm::ivec2> sizes(sprites.size());
    std::ranges::transform(sprites, sizes.begin(), &AtlasSprite::slotSize);
    const PageLayout layout = packOnShelves(sizes);
    std::vector<SpriteRecord> records(sprites.size());
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        records[index] = sprites[index]->recordAt(layout.places[index].page, layout.places[index].corner);
    }
    const AtlasSprite& first = *sprites.front();
    Atlas atlas{.cellWidth = first.cellSize().x,
                .cellHeight = first.cellSize().y,
                .pageWidth = layout.pageSize.x,
                .pageHeight = layout.pageSize.y,
                .pages = layout.pages,
                .sprites = Records<SpriteRecord>(std::move(records))};
    for (int level = 0; level < first.levelCount(); ++level) {
        const glm::ivec2 size = (layout.pageSize >> level) * glm::ivec2(1, layout.pages);
        addCompressedLevel(atlas.color, size);
        if (first.isMasked()) {
            addCompressedLevel(atlas.mask, size);
        }
    }
    atlas.unpack = [all = share(std::move(sprites))](int sprite, int level) { return (*all)[sprite]->slotAt(level); };
    return storage == AtlasStorage::Compressed ? withCoarseLevelsDecompressed(std::move(atlas))
                                               : decompressed(std::move(atlas));
}

Atlas packWholeCells(int count, const std::function<MaskedImage(int)>& draw, AtlasStorage storage) {
    std::vector<Shared<AtlasSprite>> sprites(count);
    parallelFor(sprites.size(), [&](std::size_t index) {
        sprites[index] = share(AtlasSprite(draw(static_cast<int>(index)), SpriteTrim::WholeCell));
    });
    return packAtlas(std::move(sprites), storage);
}

MaskedImage slotImageOf(const Atlas& atlas, int sprite, int level) {
    if (atlas.color[level].texels.empty()) {
        return atlas.unpack(sprite, level);
    }
    const TexelRectangle slot = atlas.slotOf(sprite, level);
    const glm::ivec2 corner = slot.corner + glm::ivec2(0, atlas.sprites[sprite].page * (atlas.pageHeight >> level));
    return {cropped(atlas.color[level], corner, slot.size),
            atlas.mask.empty() ? Mask() : cropped(atlas.mask[level], corner, slot.size)};
}

glm::ivec2 slotCornerInCell(const Atlas& atlas, int sprite) {
    const SpriteRecord& record = atlas.sprites[sprite];
    return glm::ivec2(record.inCell) - glm::ivec2(record.onPage) + atlas.slotOf(sprite, 0).corner;
}

MaskedImage spriteOf(const Atlas& atlas, int sprite) {
    const MaskedImage slot = slotImageOf(atlas, sprite, 0);
    const glm::ivec2 corner = -slotCornerInCell(atlas, sprite);
    const glm::ivec2 size(atlas.cellWidth, atlas.cellHeight);
    return {cropped(slot.color, corner, size), cropped(slot.mask, corner, size)};
}

Atlas withoutFinestLevels(const Atlas& whole, int dropped) {
    const glm::ivec2 cell = glm::ivec2(whole.cellWidth, whole.cellHeight) >> dropped;
    std::vector<SpriteRecord> records(whole.sprites.size());
    std::ranges::transform(*whole.sprites, records.begin(),
                           [&](const SpriteRecord& record) { return coarserRecord(record, dropped, cell); });
    Atlas atlas{.cellWidth = cell.x,
                .cellHeight = cell.y,
                .pageWidth = whole.pageWidth >> dropped,
                .pageHeight = whole.pageHeight >> dropped,
                .pages = whole.pages,
                .sprites = Records<SpriteRecord>(std::move(records))};
    atlas.color.assign(whole.color.begin() + dropped, whole.color.end());
    atlas.mask.assign(whole.mask.begin() + (whole.mask.empty() ? 0 : dropped), whole.mask.end());
    if (whole.unpack) {
        atlas.unpack = [unpack = whole.unpack, dropped](int sprite, int level) {
            return unpack(sprite, level + dropped);
        };
    }
    return atlas;
}

} // namespace grandstand
