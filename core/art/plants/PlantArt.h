#pragma once

#include "core/base/Image.h"
#include "core/project/items/PlantKinds.h"

namespace grandstand {

inline constexpr int twigVariantCount = 4;

/// A leafy twig on a clear square. Its stem starts at the middle of the bottom edge; nothing touches another edge.
Image drawTwig(TwigKind kind, int variant, int size);

/// An opaque square metre of bark that tiles both ways. The grain runs up and down.
Image drawBark(BarkKind kind, int size);

/// A clear billboard, `size / 2` wide and `size` high, in four variants. The roots, or the hoist, are on the bottom
/// edge.
Image drawReeds(ReedKind kind, int variant, int size);

} // namespace grandstand
