#pragma once

#include "core/atlas/AtlasSprite.h"
#include "core/atlas/CharacterRasterizer.h"
#include "core/characters/baking/SpritePlan.h"

namespace grandstand {

/// The camera that fills a cell of the plan.
CharacterCamera cameraOf(const SpritePlan& plan, const PlannedFrame::View& view);

/// The views of one frame, in their order.
std::vector<Shared<AtlasSprite>> drawPlannedFrame(const SkinnedCharacter& character, const CharacterSkin& skin,
                                                  const SpritePlan& plan, const PlannedFrame& frame);

/// For the atlas of skins.
AtlasSprite spriteOfSkin(const CharacterSkin& skin);

} // namespace grandstand
