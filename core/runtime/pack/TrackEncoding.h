#pragma once

#include <string>
#include <string_view>

// Records of 16-bit numbers that change smoothly, rearranged so that they deflate to under half the size. The size of
// the file itself does not change. docs/pack-format.md gives the formula.

namespace grandstand {

/// What the manifest calls this encoding.
inline constexpr std::string_view trackEncodingName = "tracks";

/// `recordBytes` must be even, and `records` a whole number of them.
std::string encodeTracks(std::string_view records, std::size_t recordBytes);
std::string decodeTracks(std::string_view encoded, std::size_t recordBytes);

} // namespace grandstand
