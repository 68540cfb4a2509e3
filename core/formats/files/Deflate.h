#pragma once

#include <string>
#include <string_view>

// By libdeflate, which takes as long as zlib's fast levels and packs as well as its best.

namespace grandstand {

/// A bare stream, as a ZIP archive holds.
std::string deflated(std::string_view bytes);

/// With zlib's header and checksum, as a PNG file holds.
std::string deflatedAsZlib(std::string_view bytes);

} // namespace grandstand
