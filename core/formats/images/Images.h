#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"

#include <array>
#include <cstdint>

namespace grandstand {

/// The longest side, in pixels, of an image that an artist brings.
inline constexpr int maxImageSide = 8192;
inline constexpr std::int64_t maxImageFileBytes = std::int64_t{512} << 20;

/// Of the files that can be read. Finished kinds come before those that artists work in.
inline constexpr auto imageExtensions =
    std::to_array<std::string_view>({"png", "tga", "webp", "tif", "tiff", "dds", "bmp", "jpg", "jpeg", "psd"});

/// Whether an image is turned as its camera or scanner recorded. A picture is, as in any viewer. A model's texture is
/// not, since modelling programs and engines map its pixels as they are stored.
enum class ImageOrientation { Stored, Upright };

/// Tells the kind of file from its bytes. Refuses, before it allocates, an image of more pixels than a square of
/// `maxSide`.
Result<Image> decodeImage(std::string_view bytes, int maxSide = maxImageSide,
                          ImageOrientation orientation = ImageOrientation::Stored);

/// A picture, upright. Errors name the file.
Result<Image> loadImage(const std::string& path);

/// Without loss. An opaque image is written without alpha.
std::string encodePng(const Image& image);

/// For a level of an atlas, or its mask. A texel takes whichever colour compresses best if it and its eight neighbours
/// are all clear in `cutOut`, since no bilinear sample that shows can read it. Alpha is kept.
std::string encodeCutOutPng(const Image& image, const Image& cutOut);

} // namespace grandstand
