#pragma once

#include "core/base/Image.h"

namespace grandstand {

inline constexpr int twigVariantCount = 4;

/// A forked, leafy twig on a clear square. Its stem starts at the middle of the bottom edge.
Image drawTwig(int variant, int size);

/// A square of ridged bark that tiles both ways. The grain runs up and down.
Image drawBark(int size);

} // namespace grandstand
