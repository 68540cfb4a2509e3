#pragma once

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

    /// Paints them at the finest mip level that fits a few pages. Each page is an atlas of its own.
    void paint();

    const std::vector<Shared<Image>>& pages() const { return m_pages; }
    /// The cells of one page.
    const Atlas& layout() const { return m_layout; }
    int perPage() const { return m_layout.columns * m_layout.rows; }

private:
    /// A sprite and its two colours' channels.
    using Look = std::array<int, 7>;

    void paintCell(Image& page, int cell, const Look& look, int level) const;

    const Atlas& m_atlas;
    std::map<Look, int> m_numbers;
    Atlas m_layout;
    std::vector<Shared<Image>> m_pages;
};

} // namespace grandstand
