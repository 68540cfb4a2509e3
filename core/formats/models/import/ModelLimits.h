#pragma once

#include <cstddef>
#include <cstdint>

// The largest model that can be imported.

namespace grandstand {

/// With every instance counted.
inline constexpr std::size_t maxModelTriangles = 50'000'000;
inline constexpr std::size_t maxModelObjects = 2'000'000;
inline constexpr std::int64_t maxModelBytes = std::int64_t{2047} << 20;

} // namespace grandstand
