#pragma once

#include "core/characters/surface/PatchPainting.h"
#include "core/project/items/CharacterItems.h"

namespace grandstand {

/// A character's texture with a person's recolourings, from which each look is drawn.
class RecoloredTexture {
public:
    /// `seed` sets where in each palette the looks start.
    RecoloredTexture(PaintedPatches painted, std::span<const RiggedMaterial> materials,
                     const List<Recoloring>& recolorings, std::uint32_t seed);

    /// Whether one look differs from the next.
    bool varies() const;
    /// Look 0 has the author's own skin and hair.
    MaskedImage draw(int look) const;

private:
    /// What one recolouring covers, less what later ones take from it.
    struct Region {
        ColorRole role = ColorRole::First;
        /// For each texel, from 0 to 255.
        std::vector<std::uint8_t> shares;
        /// The mean of the texture there. It becomes the new colour, and the rest is shading.
        glm::vec3 mean{1};
    };

    Image m_color;
    std::vector<Region> m_regions;
    std::uint32_t m_seed;
};

} // namespace grandstand
