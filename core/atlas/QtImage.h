#pragma once

#include "core/base/Image.h"

#include <QImage>

namespace grandstand {

/// A view of `image`, which must outlive it.
QImage asQImage(const Image& image);

Image fromQImage(const QImage& image);

/// Resampled, with each texel weighted by its alpha.
Image resized(const Image& image, int width, int height);

/// Resampled channel by channel, so that clear texels keep the colours that were spread into them.
Image resizedUnweighted(const Image& image, int width, int height);

} // namespace grandstand
