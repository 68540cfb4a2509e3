#include "core/atlas/AtlasPacking.h"

#include "core/atlas/Mips.h"

namespace grandstand {
namespace {

/// The least that OpenGL ES 3.0 promises for a texture's side.
constexpr int largestPage = 2048;
/// In texels. A cell this narrow gets no coarser level.
constexpr int narrowestCell = 4;

glm::ivec2 cellSize(const Atlas& atlas, int level) {
    return {atlas.cellWidth >> level, atlas.cellHeight >> level};
}

glm::ivec2 cellCorner(const Atlas& atlas, int index, int level) {
    return glm::ivec2(index % atlas.columns, index / atlas.columns) * cellSize(atlas, level);
}

template <class Texel>
void copyRectangle(const Raster<Texel>& from, glm::ivec2 fromCorner, Raster<Texel>& to, glm::ivec2 toCorner,
                   glm::ivec2 size) {
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(&from.at(fromCorner.x, fromCorner.y + y), size.x, &to.at(toCorner.x, toCorner.y + y));
    }
}

void putLevel(Atlas& atlas, int index, int level, const MaskedImage& sprite) {
    copyRectangle(sprite.color, {0, 0}, atlas.color[level], cellCorner(atlas, index, level), cellSize(atlas, level));
    if (!atlas.mask.empty()) {
        copyRectangle(sprite.mask, {0, 0}, atlas.mask[level], cellCorner(atlas, index, level), cellSize(atlas, level));
    }
}

} // namespace

Atlas blankAtlas(const AtlasShape& shape) {
    const auto [cellWidth, cellHeight, sprites, masked] = shape;
    const auto neededFor = [](int count, int each) { return (count + each - 1) / each; };
    Atlas atlas{.cellWidth = cellWidth, .cellHeight = cellHeight};
    atlas.columns = std::min(sprites, largestPage / cellWidth);
    const int allRows = neededFor(sprites, atlas.columns);
    atlas.pages = neededFor(allRows, largestPage / cellHeight);
    atlas.rows = neededFor(allRows, atlas.pages);
    atlas.tops.resize(sprites);
    for (glm::ivec2 cell(cellWidth, cellHeight);; cell /= 2) {
        const glm::ivec2 size = cell * glm::ivec2(atlas.columns, atlas.rows * atlas.pages);
        atlas.color.emplace_back(size.x, size.y);
        if (masked) {
            atlas.mask.emplace_back(size.x, size.y);
        }
        if (cell.x % 2 != 0 || cell.y % 2 != 0 || cell.x <= narrowestCell) {
            return atlas;
        }
    }
}

void putSprite(Atlas& atlas, int index, const MaskedImage& sprite) {
    const std::vector<MaskedImage> levels = buildMips(sprite, static_cast<int>(atlas.color.size()));
    for (int level = 0; level < std::ssize(levels); ++level) {
        putLevel(atlas, index, level, levels[level]);
    }
    const auto& texels = sprite.color.texels;
    const auto painted = std::find_if(texels.begin(), texels.end(), [](glm::u8vec4 texel) { return texel.a > 0; });
    const auto clearRows = static_cast<int>((painted - texels.begin()) / atlas.cellWidth);
    atlas.tops[index] = std::min(255, 256 - 255 * clearRows / atlas.cellHeight);
}

void copySprite(const Atlas& from, int fromIndex, Atlas& to, int toIndex) {
    for (int level = 0; level < std::ssize(to.color); ++level) {
        putLevel(to, toIndex, level, spriteOf(from, fromIndex, level));
    }
    to.tops[toIndex] = from.tops[fromIndex];
}

MaskedImage spriteOf(const Atlas& atlas, int index, int level) {
    if (atlas.color[level].texels.empty()) {
        return atlas.unpack(index, level);
    }
    const glm::ivec2 size = cellSize(atlas, level);
    MaskedImage sprite{{size.x, size.y}};
    copyRectangle(atlas.color[level], cellCorner(atlas, index, level), sprite.color, {0, 0}, size);
    if (!atlas.mask.empty()) {
        sprite.mask = {size.x, size.y};
        copyRectangle(atlas.mask[level], cellCorner(atlas, index, level), sprite.mask, {0, 0}, size);
    }
    return sprite;
}

} // namespace grandstand
