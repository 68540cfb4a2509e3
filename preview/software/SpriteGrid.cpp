#include "preview/software/SpriteGrid.h"

namespace grandstand {
namespace {

/// In texels.
constexpr int widestSlabCell = 24;
constexpr int largestGridPage = 2048;
/// Characters have thousands of sprites, which whole cells would make larger than their atlas.
constexpr std::size_t mostGridTexels = 1 << 22;

} // namespace

int finestSlabLevel(const Atlas& atlas) {
    int level = 0;
    const std::size_t texels = atlas.sprites.size() * atlas.cellWidth * atlas.cellHeight;
    while (level + 1 < std::ssize(atlas.color) &&
           (atlas.cellWidth >> level > widestSlabCell || texels >> (2 * level) > mostGridTexels)) {
        ++level;
    }
    return level;
}

Atlas spriteGridOf(const Atlas& atlas, int level) {
    const auto neededFor = [](int count, int each) { return (count + each - 1) / each; };
    const auto sprites = static_cast<int>(atlas.sprites.size());
    const glm::ivec2 cell = glm::ivec2(atlas.cellWidth, atlas.cellHeight) >> level;
    const int columns = std::clamp(largestGridPage / cell.x, 1, std::max(sprites, 1));
    const int allRows = std::max(1, neededFor(sprites, columns));
    const int pages = neededFor(allRows, std::max(1, largestGridPage / cell.y));
    Atlas grid{.cellWidth = cell.x,
               .cellHeight = cell.y,
               .pageWidth = columns * cell.x,
               .pageHeight = neededFor(allRows, pages) * cell.y,
               .pages = pages};
    Image& colors = grid.color.emplace_back(grid.pageWidth, grid.pageHeight * pages);
    Mask& masks = grid.mask.emplace_back(colors.width, colors.height);
    for (int sprite = 0; sprite < sprites; ++sprite) {
        const SpriteRecord& record = atlas.sprites[sprite];
        const TexelRectangle slot = atlas.slotOf(sprite, level);
        const glm::ivec2 origin = (glm::ivec2(record.onPage) - glm::ivec2(record.inCell) + (1 << level) / 2) >> level;
        const glm::ivec2 corner = glm::ivec2(sprite % columns, sprite / columns) * cell;
        const int pageTop = record.page * (atlas.pageHeight >> level);
        for (int y = 0; y < cell.y; ++y) {
            for (int x = 0; x < cell.x; ++x) {
                // Beyond the slot its edge's colour goes on, so that filtering darkens nothing.
                const glm::ivec2 wanted = origin + glm::ivec2(x, y);
                const glm::ivec2 from = glm::clamp(wanted, slot.corner, slot.corner + slot.size - 1);
                glm::u8vec4& texel = colors.at(corner.x + x, corner.y + y) =
                    atlas.color[level].at(from.x, pageTop + from.y);
                texel.a = from == wanted ? texel.a : 0;
                masks.at(corner.x + x, corner.y + y) = atlas.mask[level].at(from.x, pageTop + from.y);
            }
        }
    }
    return grid;
}

} // namespace grandstand
