#include "core/export/TintedSpriteAtlas.h"

namespace grandstand {

int TintedSpriteAtlas::add(int sprite, const Outfit& outfit) {
    const glm::ivec4 first = toTexel(outfit.first);
    const glm::ivec4 second = toTexel(outfit.second);
    const Look look{sprite, first.r, first.g, first.b, second.r, second.g, second.b};
    return m_numbers.try_emplace(look, static_cast<int>(m_numbers.size())).first->second;
}

void TintedSpriteAtlas::paintCell(Image& page, int cell, const Look& look, int level) const {
    const glm::ivec2 size(m_layout.cellWidth, m_layout.cellHeight);
    const glm::ivec2 from = glm::ivec2(look[0] % m_atlas.columns, look[0] / m_atlas.columns) * size;
    const glm::ivec2 to = glm::ivec2(cell % m_layout.columns, cell / m_layout.columns) * size;
    const glm::vec3 first = glm::vec3(look[1], look[2], look[3]) / 255.0F;
    const glm::vec3 second = glm::vec3(look[4], look[5], look[6]) / 255.0F;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::u8vec4 texel = m_atlas.color[level].at(from.x + x, from.y + y);
            const glm::vec2 mask = glm::vec2(m_atlas.mask[level].at(from.x + x, from.y + y)) / 255.0F;
            page.at(to.x + x, to.y + y) = {
                glm::u8vec3(glm::vec3(texel) * (1 - mask.x - mask.y + mask.x * first + mask.y * second)), texel.a};
        }
    }
}

void TintedSpriteAtlas::paint() {
    constexpr int pageSide = 4096;
    constexpr int mostPages = 3;
    const auto count = static_cast<int>(m_numbers.size());
    int level = -1;
    do {
        ++level;
        m_layout = {.cellWidth = m_atlas.cellWidth >> level, .cellHeight = m_atlas.cellHeight >> level};
        m_layout.columns = std::clamp(count, 1, pageSide / m_layout.cellWidth);
        m_layout.rows =
            std::clamp((count + m_layout.columns - 1) / m_layout.columns, 1, pageSide / m_layout.cellHeight);
    } while (count > mostPages * perPage() && level + 1 < std::ssize(m_atlas.color));

    std::vector<Image> pages((count + perPage() - 1) / perPage(),
                             Image(m_layout.columns * m_layout.cellWidth, m_layout.rows * m_layout.cellHeight));
    for (const auto& [look, number] : m_numbers) {
        paintCell(pages[number / perPage()], number % perPage(), look, level);
    }
    for (Image& page : pages) {
        m_pages.push_back(share(std::move(page)));
    }
}

} // namespace grandstand
