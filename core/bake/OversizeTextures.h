#pragma once

#include "core/base/Mesh.h"

// Artists' textures may be larger than `maxPictureSide`, which no picture of an export passes.

namespace grandstand {

/// `texture` itself where it is small enough or null. Otherwise each side that is too long is scaled down.
Shared<Image> withinPictureLimit(const Shared<Image>& texture);

/// Likewise for each texture of `model`.
void shrinkOversizeTextures(Model& model);

} // namespace grandstand
