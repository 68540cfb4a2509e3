#pragma once

#include "core/runtime/pack/Pack.h"

#include <span>

namespace grandstand {

/// What an atlas keeps of a sprite's cell.
enum class SpriteTrim { WholeCell, Outline };

/// A sprite that is ready to be packed: its slot at each mip level, compressed without loss. There is a level for as
/// long as its cell halves evenly, and the slot's sides are whole texels of the coarsest.
class AtlasSprite {
public:
    /// `cell` has an empty mask where nothing takes team colours.
    /// `finish` may change each level before it is kept.
    AtlasSprite(const MaskedImage& cell, SpriteTrim trim, void (*finish)(MaskedImage&) = nullptr);
    /// Of a masked picture that has its mip levels, and lies at the top left of its cell.
    AtlasSprite(std::span<const MaskedImage> levels, glm::ivec2 cellSize);

    /// For a cache on this machine. `takeFrom` trusts its bytes, and removes those that it reads.
    void appendTo(std::string& bytes) const;
    static AtlasSprite takeFrom(std::string_view& bytes);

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

    AtlasSprite() = default;

    glm::ivec2 m_cellSize{0};
    bool m_isMasked = false;
    /// Both lie within the cell.
    TexelRectangle m_outline;
    TexelRectangle m_slot;
    std::vector<CompressedLevel> m_levels;
};

} // namespace grandstand
