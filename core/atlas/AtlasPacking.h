#pragma once

#include "core/atlas/AtlasSprite.h"

namespace grandstand {

/// How an atlas holds its finest levels. See `Atlas::unpack`.
enum class AtlasStorage { Plain, Compressed };

/// Numbers the sprites in their order. There must be at least one, and their cells must be alike.
Atlas packAtlas(std::vector<Shared<AtlasSprite>> sprites, AtlasStorage storage = AtlasStorage::Plain);

/// Of the `count` cells that `draw` gives, untrimmed. It is called from several threads at once.
Atlas packWholeCells(int count, const std::function<MaskedImage(int sprite)>& draw,
                     AtlasStorage storage = AtlasStorage::Plain);

/// The texels of a sprite's slot.
MaskedImage slotImageOf(const Atlas& atlas, int sprite, int level);

/// Where the top left corner of a sprite's slot lies in its cell, in texels of the finest level.
glm::ivec2 slotCornerInCell(const Atlas& atlas, int sprite);

/// A sprite in its whole cell, at the finest level.
MaskedImage spriteOf(const Atlas& atlas, int sprite);

/// Without its `dropped` finest levels. At least one must be left.
Atlas withoutFinestLevels(const Atlas& whole, int dropped);

} // namespace grandstand
