#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"

namespace grandstand {

/// The longest side, in pixels, of an image that an artist brings.
inline constexpr int maxImageSide = 8192;
inline constexpr std::int64_t maxImageFileBytes = std::int64_t{512} << 20;

/// Refuses, before it allocates, an image of more pixels than a square of `maxSide`.
Result<Image> decodeImage(std::string_view bytes, int maxSide = maxImageSide);

/// Errors name the file.
Result<Image> loadImage(const std::string& path);

std::string encodePng(const Image& image);

} // namespace grandstand
