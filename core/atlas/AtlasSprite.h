#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// What an atlas keeps of a sprite's cell.
enum class SpriteTrim { WholeCell, Outline };

/// A sprite that is ready to be packed: its slot at each mip level, compressed without loss. There is a level for as
/// long as its cell halves evenly, and the slot's sides are whole texels of the coarsest.
class AtlasSprite {
public:
    /// `cell` has an empty mask where nothing takes team colours.
    AtlasSprite(const MaskedImage& cell, SpriteTrim trim);

    glm::ivec2 cellSize() const { return m_cellSize; }
    glm::ivec2 slotSize() const { return m_slot.size; }
    int levelCount() const { return static_cast<int>(m_levels.size()); }
    bool isMasked() const { return m_isMasked; }

    SpriteRecord recordAt(int page, glm::ivec2 slotCorner) const;
    MaskedImage slotAt(int level) const;

private:
    struct CompressedLevel {
        std::vector<char> color;
        std::vector<char> mask;
    };

    glm::ivec2 m_cellSize;
    bool m_isMasked;
    /// Both lie within the cell.
    TexelRectangle m_outline;
    TexelRectangle m_slot;
    std::vector<CompressedLevel> m_levels;
};

} // namespace grandstand
