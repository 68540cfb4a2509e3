#pragma once

#include "core/bake/crowd/CharacterLoader.h"
#include "core/characters/baking/SpritePlan.h"

namespace grandstand {

/// For a budget that nothing else fits. A draft, or a project with no seats, takes its views and frames.
inline constexpr CharacterDetail leastCharacterDetail{24, 4, 1, 1, 1, 1, ViewMirroring::Always};

/// What the sprites of some characters will take, with all their looks.
struct CharacterCost {
    double megabytes = 0;
    std::int64_t sprites = 0;
};

/// The characters that share one atlas.
struct CharacterCast {
    /// No two are the same.
    std::vector<Shared<LoadedCharacter>> characters;
    /// Set where the atlas holds flat art too: the width of its cells, and how many sprites that has.
    int flatCellWidth = 0;
    int flatSprites = 0;
    /// Whether somebody rests on the ground, which takes one more stance.
    bool sitsOnGround = false;

    int cellWidthAt(const CharacterDetail& detail) const {
        return flatCellWidth > 0 ? flatCellWidth : cellWidthFor(detail);
    }
    SpritePlan planAt(const LoadedCharacter& character, const CharacterDetail& detail) const {
        return planSprites(character.skinned, character.measures, detail, cellWidthAt(detail), sitsOnGround);
    }
    CharacterCost costAt(const CharacterDetail& detail) const;
    bool fits(const CharacterDetail& detail, double megabytes) const;

    /// The best detail that fits, or else the least.
    CharacterDetail proposeDetail(double megabytes) const;
    /// What is baked: the detail that the artist has set if it fits, and otherwise the proposal.
    CharacterDetail detailFor(const CrowdSettings& crowd) const;
};

} // namespace grandstand
