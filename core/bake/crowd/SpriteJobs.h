#pragma once

#include "core/atlas/PersonSprites.h"
#include "core/bake/crowd/CharacterLoader.h"
#include "core/bake/crowd/CrowdAtlasBaker.h"
#include "core/characters/baking/SpritePlan.h"

namespace grandstand {

/// `key` is a hash of all that `sprites` are drawn from, and of their order.
SpriteJob flatArtJob(std::uint64_t key, const Shared<PersonSprites>& sprites, int cellWidth);

/// It takes the sprites from the cache on disk where it can, and otherwise leaves them there.
SpriteJob characterJob(const Shared<LoadedCharacter>& character, const Shared<SpritePlan>& plan, int look);

} // namespace grandstand
