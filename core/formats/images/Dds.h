#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"

#include <string_view>

namespace grandstand {

bool isDds(std::string_view bytes);

/// The finest level of a flat texture that is uncompressed or in BC1 to BC5. Any other kind is refused by its name.
/// One channel reads as grey, and two as red and green.
Result<Image> decodeDds(std::string_view bytes, int maxSide);

} // namespace grandstand
