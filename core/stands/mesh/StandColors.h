#pragma once

#include "core/base/Color.h"

namespace grandstand {

namespace finish {
inline constexpr Color concrete = rgb(0xaaa8a3);
/// Darker, since little light gets down between the rows.
inline constexpr Color treads = rgb(0x8e8c88);
inline constexpr Color risers = rgb(0x6e6c69);
inline constexpr Color aisleStep = rgb(0xcfc9b4);
inline constexpr Color cladding = rgb(0x8d939b);
inline constexpr Color darkCladding = rgb(0x3c434d);
inline constexpr Color concourse = rgb(0x24272d);
inline constexpr Color fascia = rgb(0xc4c8cd);
inline constexpr Color roofSheet = rgb(0xdfe2e5);
inline constexpr Color steel = rgb(0xe8eaec);
inline constexpr Color railing = rgb(0xb9bec4);
} // namespace finish

} // namespace grandstand
