#include "core/atlas/AtlasPacking.h"

#include "core/atlas/Mips.h"

namespace grandstand {
namespace {

/// The least that OpenGL ES 3.0 promises for a texture's side.
constexpr int largestPage = 2048;

glm::ivec2 cellSize(const Sheet& sheet, int level) {
    return {sheet.cellWidth >> level, sheet.cellHeight >> level};
}

glm::ivec2 cellCorner(const Sheet& sheet, int index, int level) {
    return glm::ivec2(index % sheet.columns, index / sheet.columns) * cellSize(sheet, level);
}

template <class Texel>
void copyRectangle(const Raster<Texel>& from, glm::ivec2 fromCorner, Raster<Texel>& to, glm::ivec2 toCorner,
                   glm::ivec2 size) {
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(&from.at(fromCorner.x, fromCorner.y + y), size.x, &to.at(toCorner.x, toCorner.y + y));
    }
}

void putLevel(Sheet& sheet, int index, int level, const MaskedImage& sprite) {
    copyRectangle(sprite.color, {0, 0}, sheet.color[level], cellCorner(sheet, index, level), cellSize(sheet, level));
    if (!sheet.mask.empty()) {
        copyRectangle(sprite.mask, {0, 0}, sheet.mask[level], cellCorner(sheet, index, level), cellSize(sheet, level));
    }
}

} // namespace

Sheet blankSheet(int cellWidth, int cellHeight, int sprites, bool masked) {
    const auto neededFor = [](int count, int each) { return (count + each - 1) / each; };
    Sheet sheet{cellWidth, cellHeight};
    sheet.columns = std::min(sprites, largestPage / cellWidth);
    const int allRows = neededFor(sprites, sheet.columns);
    sheet.pages = neededFor(allRows, largestPage / cellHeight);
    sheet.rows = neededFor(allRows, sheet.pages);
    sheet.tops.resize(sprites);
    for (glm::ivec2 cell(cellWidth, cellHeight);; cell /= 2) {
        const glm::ivec2 size = cell * glm::ivec2(sheet.columns, sheet.rows * sheet.pages);
        sheet.color.emplace_back(size.x, size.y);
        if (masked) {
            sheet.mask.emplace_back(size.x, size.y);
        }
        if (cell.x % 2 != 0 || cell.y % 2 != 0 || cell.x <= 4) {
            return sheet;
        }
    }
}

void putSprite(Sheet& sheet, int index, const MaskedImage& sprite) {
    const std::vector<MaskedImage> levels = buildMips(sprite, static_cast<int>(sheet.color.size()));
    for (int level = 0; level < std::ssize(levels); ++level) {
        putLevel(sheet, index, level, levels[level]);
    }
    const auto& texels = sprite.color.texels;
    const auto painted = std::find_if(texels.begin(), texels.end(), [](glm::u8vec4 texel) { return texel.a > 0; });
    const auto clearRows = static_cast<int>((painted - texels.begin()) / sheet.cellWidth);
    sheet.tops[index] = std::min(255, 256 - 255 * clearRows / sheet.cellHeight);
}

void copySprite(const Sheet& from, int fromIndex, Sheet& to, int toIndex) {
    for (int level = 0; level < std::ssize(to.color); ++level) {
        putLevel(to, toIndex, level, spriteOf(from, fromIndex, level));
    }
    to.tops[toIndex] = from.tops[fromIndex];
}

MaskedImage spriteOf(const Sheet& sheet, int index, int level) {
    if (sheet.color[level].texels.empty()) {
        return sheet.unpack(index, level);
    }
    const glm::ivec2 size = cellSize(sheet, level);
    MaskedImage sprite{{size.x, size.y}};
    copyRectangle(sheet.color[level], cellCorner(sheet, index, level), sprite.color, {0, 0}, size);
    if (!sheet.mask.empty()) {
        sprite.mask = {size.x, size.y};
        copyRectangle(sheet.mask[level], cellCorner(sheet, index, level), sprite.mask, {0, 0}, size);
    }
    return sprite;
}

} // namespace grandstand
