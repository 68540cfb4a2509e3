#pragma once

#include "core/atlas/ShelfPacking.h"
#include "core/runtime/crowd/Outfits.h"
#include "core/runtime/drawing/PlainQuads.h"

#include <map>

namespace grandstand {

/// Pictures of spectators with their colours painted in, for programs that know no mask.
class TintedSpriteAtlas {
public:
    explicit TintedSpriteAtlas(const Atlas& atlas) : m_atlas(atlas) {}

    /// The number of the picture of `sprite` in those colours.
    int add(int sprite, const Outfit& outfit);

    /// Paints them at the finest mip level that fits a few pages.
    void paint();

    const std::vector<Shared<Image>>& pages() const { return m_pages; }
    int pageOf(int picture) const { return m_layout.places[picture].page; }
    /// The texture coordinates of the top left and the bottom right of `quad`, whose sprite is one of these pictures.
    std::array<glm::vec2, 2> placeOnPage(const PlainQuad& quad) const;

private:
    /// A sprite and its two colours' channels.
    using Look = std::array<int, 7>;

    Image tintedSlot(const Look& look) const;

    const Atlas& m_atlas;
    std::map<Look, int> m_numbers;
    /// By number.
    std::vector<Look> m_looks;
    int m_level = 0;
    PageLayout m_layout;
    std::vector<Shared<Image>> m_pages;
};

} // namespace grandstand
