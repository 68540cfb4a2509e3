#include "core/atlas/AtlasSprite.h"

#include "core/atlas/Mips.h"
#include "core/atlas/RasterCopy.h"

#include <lz4.h>

namespace grandstand {
namespace {

int levelCountFor(glm::ivec2 cell, SpriteTrim trim) {
    // In texels. A cell this narrow gets no coarser level. One more would make trimmed slots a quarter larger.
    const int narrowestCell = trim == SpriteTrim::Outline ? 8 : 4;
    int count = 1;
    for (; cell.x % 2 == 0 && cell.y % 2 == 0 && cell.x > narrowestCell; cell /= 2) {
        ++count;
    }
    return count;
}

/// Round all that is painted, with a margin in which a filtered edge fades. A clear cell keeps a texel at its foot.
TexelRectangle paintedOutline(const Image& cell) {
    constexpr int margin = 1;
    const glm::ivec2 size(cell.width, cell.height);
    glm::ivec2 low = size;
    glm::ivec2 high(0);
    for (int y = 0; y < cell.height; ++y) {
        for (int x = 0; x < cell.width; ++x) {
            if (cell.at(x, y).a > 0) {
                low = glm::min(low, glm::ivec2(x, y));
                high = glm::max(high, glm::ivec2(x, y) + 1);
            }
        }
    }
    if (high.x == 0) {
        return {.corner = {size.x / 2, size.y - 1}, .size = {1, 1}};
    }
    low = glm::max(low - margin, 0);
    return {.corner = low, .size = glm::min(high + margin, size) - low};
}

/// The least slot that holds `outline`. Its rows are those of the cell's own mip levels, so that feet stand on the
/// tread at every level. Sideways it is centred, as nearly as a whole texel of the first few levels allows.
TexelRectangle slotAround(const TexelRectangle& outline, int cellWidth, int alignment) {
    const auto roundedUp = [](int length, int step) { return (length + step - 1) / step * step; };
    const glm::ivec2 end = outline.corner + outline.size;
    const int top = outline.corner.y / alignment * alignment;
    const glm::ivec2 size(roundedUp(outline.size.x, alignment), roundedUp(end.y, alignment) - top);
    const int leftmost = std::max(end.x - size.x, 0);
    const int rightmost = std::min(outline.corner.x, cellWidth - size.x);
    const int centred = std::clamp(outline.corner.x - (size.x - outline.size.x) / 2, leftmost, rightmost);
    for (int step = alignment / 4; step > 1; step /= 2) {
        const int nearest = (centred + step / 2) / step * step;
        for (const int left : {nearest, nearest - step, nearest + step}) {
            if (left >= leftmost && left <= rightmost) {
                return {.corner = {left, top}, .size = size};
            }
        }
    }
    return {.corner = {centred, top}, .size = size};
}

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

} // namespace

AtlasSprite::AtlasSprite(const MaskedImage& cell, SpriteTrim trim, void (*finish)(MaskedImage&))
    : m_cellSize(cell.color.width, cell.color.height), m_isMasked(!cell.mask.texels.empty()),
      m_outline(trim == SpriteTrim::Outline ? paintedOutline(cell.color) : TexelRectangle{.size = m_cellSize}) {
    const int levels = levelCountFor(m_cellSize, trim);
    m_slot = slotAround(m_outline, m_cellSize.x, 1 << (levels - 1));
    const MaskedImage slot{cropped(cell.color, m_slot.corner, m_slot.size),
                           cropped(cell.mask, m_slot.corner, m_slot.size)};
    const TexelRectangle drawn{.corner = m_outline.corner - m_slot.corner, .size = m_outline.size};
    for (MaskedImage& level : buildMips(slot, levels, 0, drawn)) {
        if (finish != nullptr) {
            finish(level);
        }
        m_levels.push_back({compressed(level.color), compressed(level.mask)});
    }
}

AtlasSprite::AtlasSprite(std::span<const MaskedImage> levels, glm::ivec2 cellSize)
    : m_cellSize(cellSize), m_isMasked(true), m_outline{.size = {levels[0].color.width, levels[0].color.height}},
      m_slot(m_outline) {
    for (const MaskedImage& level : levels) {
        m_levels.push_back({compressed(level.color), compressed(level.mask)});
    }
}

void AtlasSprite::appendTo(std::string& bytes) const {
    const auto append = [&](const auto&... values) {
        (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
    };
    append(m_cellSize, m_isMasked, m_outline, m_slot, m_levels.size());
    for (const auto& [color, mask] : m_levels) {
        append(color.size(), mask.size());
        bytes.append(color.data(), color.size()).append(mask.data(), mask.size());
    }
}

AtlasSprite AtlasSprite::takeFrom(std::string_view& bytes) {
    const auto take = [&](void* into, std::size_t size) {
        bytes.remove_prefix(bytes.copy(static_cast<char*>(into), size));
    };
    const auto takeValues = [&](auto&... values) { (take(&values, sizeof(values)), ...); };
    AtlasSprite sprite;
    std::size_t levels = 0;
    takeValues(sprite.m_cellSize, sprite.m_isMasked, sprite.m_outline, sprite.m_slot, levels);
    sprite.m_levels.resize(levels);
    for (auto& [color, mask] : sprite.m_levels) {
        std::array<std::size_t, 2> sizes{};
        takeValues(sizes);
        color.resize(sizes[0]);
        mask.resize(sizes[1]);
        take(color.data(), color.size());
        take(mask.data(), mask.size());
    }
    return sprite;
}

SpriteRecord AtlasSprite::recordAt(int page, glm::ivec2 slotCorner) const {
    return {.onPage = glm::u16vec2(slotCorner + m_outline.corner - m_slot.corner),
            .size = glm::u16vec2(m_outline.size),
            .inCell = glm::u16vec2(m_outline.corner),
            .page = static_cast<std::uint16_t>(page)};
}

MaskedImage AtlasSprite::slotAt(int level) const {
    const auto& [color, mask] = m_levels[level];
    const glm::ivec2 size = m_slot.size >> level;
    return {expanded<glm::u8vec4>(color, size), m_isMasked ? expanded<glm::u8vec4>(mask, size) : Mask()};
}

} // namespace grandstand
