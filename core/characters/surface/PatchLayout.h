#pragma once

#include "core/characters/surface/TexturePatches.h"

namespace grandstand {

/// Gives each patch a size by its importance, though no more texels than its picture has detail for, and a place in
/// the square of `characterTextureSide`. Returns how much of that square they take, from its top left.
glm::ivec2 layOutPatches(std::span<TexturePatch> patches);

} // namespace grandstand
