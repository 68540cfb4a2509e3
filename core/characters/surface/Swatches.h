#pragma once

#include "core/characters/surface/TexturePatches.h"

namespace grandstand {

/// Sets the `swatch` of the patches whose material is one plain colour, or a palette of plain colours and gradients.
void findSwatches(std::span<TexturePatch> patches);

} // namespace grandstand
