#pragma once

#include "core/base/Error.h"

#include <string_view>

namespace grandstand {

bool isJpeg(std::string_view bytes);

/// Fails where a decoder would have to make up part of the picture.
Result<> checkJpeg(std::string_view bytes);

} // namespace grandstand
