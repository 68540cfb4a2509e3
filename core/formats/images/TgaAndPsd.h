#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"

#include <string_view>

// The two kinds that stb_image reads for `decodeImage`.

namespace grandstand {

/// TGA has no signature, so this goes by whether the header makes sense.
bool isTga(std::string_view bytes);
Result<Image> decodeTga(std::string_view bytes, int maxSide);

bool isPsd(std::string_view bytes);
/// The flattened picture that Photoshop saves beside the layers.
Result<Image> decodePsd(std::string_view bytes, int maxSide);

} // namespace grandstand
