#pragma once

#include "core/base/Image.h"

// Pale, repeating textures that a vertex colour multiplies.

namespace grandstand {

/// One chair, cut out: its back in the top half and its pan in the bottom.
Image drawChair();
Image drawGrass();
/// Sprung boards that run along the image's width.
Image drawPlanks();
/// Eight slabs by eight.
Image drawPaving();
/// Patchy grassland, some hundreds of metres across.
Image drawMeadow();
/// A cross-section, opaque in the middle eighth of its height.
Image drawPaintedLine();
/// One mesh of a goal's net.
Image drawNet();
/// Replaces an image that is missing.
Image drawPlaceholder();

} // namespace grandstand
