#include "core/export/TintedSpriteAtlas.h"

#include "core/atlas/AtlasPacking.h"
#include "core/atlas/CharacterRasterizer.h"
#include "core/atlas/RasterCopy.h"

namespace grandstand {

int TintedSpriteAtlas::add(int sprite, const Outfit& outfit) {
    const glm::ivec4 first = toTexel(outfit.first);
    const glm::ivec4 second = toTexel(outfit.second);
    const Look look{sprite, first.r, first.g, first.b, second.r, second.g, second.b};
    const auto [number, isNew] = m_numbers.try_emplace(look, static_cast<int>(m_looks.size()));
    if (isNew) {
        m_looks.push_back(look);
    }
    return number->second;
}

Image TintedSpriteAtlas::tintedSlot(const Look& look) const {
    const glm::vec3 first = glm::vec3(look[1], look[2], look[3]) / 255.0F;
    const glm::vec3 second = glm::vec3(look[4], look[5], look[6]) / 255.0F;
    MaskedImage slot = withOwnShading(slotImageOf(m_atlas, look[0], m_level));
    for (std::size_t index = 0; glm::u8vec4 & texel : slot.color.texels) {
        const glm::vec2 mask = glm::vec2(slot.mask.texels[index++]) / 255.0F;
        texel = {glm::u8vec3(glm::vec3(texel) * (1 - mask.x - mask.y + mask.x * first + mask.y * second)), texel.a};
    }
    return std::move(slot.color);
}

void TintedSpriteAtlas::paint() {
    constexpr int mostPages = 2;
    std::vector<glm::ivec2> sizes(m_looks.size());
    for (m_level = 0;; ++m_level) {
        std::ranges::transform(m_looks, sizes.begin(),
                               [&](const Look& look) { return m_atlas.slotOf(look[0], m_level).size; });
        m_layout = packOnShelves(sizes);
        if (m_layout.pages <= mostPages || m_level + 1 == std::ssize(m_atlas.color)) {
            break;
        }
    }
    std::vector<Image> pages(m_layout.pages, Image(m_layout.pageSize.x, m_layout.pageSize.y));
    for (std::size_t number = 0; number < m_looks.size(); ++number) {
        const auto& [page, corner] = m_layout.places[number];
        paste(tintedSlot(m_looks[number]), pages[page], corner);
    }
    for (Image& page : pages) {
        m_pages.push_back(share(std::move(page)));
    }
}

std::array<glm::vec2, 2> TintedSpriteAtlas::placeOnPage(const PlainQuad& quad) const {
    const auto place = [&](glm::vec2 inCell) {
        const glm::vec2 inSlot = inCell * glm::vec2(m_atlas.cellWidth, m_atlas.cellHeight) -
                                 glm::vec2(slotCornerInCell(m_atlas, m_looks[quad.sprite][0]));
        return (glm::vec2(m_layout.places[quad.sprite].corner) + inSlot / static_cast<float>(1 << m_level)) /
               glm::vec2(m_layout.pageSize);
    };
    return {place({quad.left, quad.top}), place({quad.right, quad.bottom})};
}

} // namespace grandstand
