#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"
#include "core/base/Shared.h"

// Equal images are held once, wherever they came from. Uploads, packs and exports then tell them apart by address.
// Any thread may call these.

namespace grandstand {

/// `image` or, while anybody holds one with the same texels, that one.
Shared<Image> sharedImage(Image image);

/// For a texture. As `decodeImage`, but decodes nothing while anybody holds the image of the same bytes.
Result<Shared<Image>> decodeSharedImage(std::string_view bytes);

/// Likewise for a file. Errors name it.
Result<Shared<Image>> loadSharedImage(const std::string& path);

/// Likewise for a picture, which is turned upright as by `loadImage`.
Result<Shared<Image>> loadSharedPicture(const std::string& path);

} // namespace grandstand
