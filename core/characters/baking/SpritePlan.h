#pragma once

#include "core/characters/baking/CharacterPosing.h"
#include "core/characters/baking/ClipMeasures.h"
#include "core/project/items/CharacterDetail.h"
#include "core/runtime/pack/SpriteCell.h"

namespace grandstand {

/// Which sprites are baked of a character, known before any is drawn.
struct SpritePlan {
    /// With its views and the sprites of its clips.
    PackCharacter character;
    int cellWidth = 0;
    /// How many times the usual size in metres its cells are. One who reaches far gets fewer texels a metre.
    double scale = 1;
    /// An estimate of the texture memory of one look, with its mip levels.
    double bytes = 0;

    double texelsPerMetre() const { return cellWidth / (scale * cellWidthMetres); }
};

/// The width of the atlas's cells, where no flat art decides it.
int cellWidthFor(const CharacterDetail& detail);

/// `sitsOnGround` adds that stance to the clips that are baked seated.
SpritePlan planSprites(const SkinnedCharacter& skinned, std::span<const ClipMeasures> measures,
                       const CharacterDetail& detail, int cellWidth, bool sitsOnGround);

/// One pose, and the sprites that show it.
struct PlannedFrame {
    struct View {
        int sprite = 0;
        /// In radians.
        float yaw = 0;
        /// Which of the character's.
        int elevation = 0;
    };

    ClipMoment moment;
    std::vector<View> views;
};

/// Between them they have each sprite once.
std::vector<PlannedFrame> framesOf(const PackCharacter& character);

} // namespace grandstand
