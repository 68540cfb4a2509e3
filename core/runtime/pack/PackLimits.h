#pragma once

// The most that a pack's records and the runtime's tables have room for.

namespace grandstand {

inline constexpr int maxTableSize = 64;
inline constexpr int maxPersons = 1024;
inline constexpr int maxRegions = 256;
inline constexpr int maxModes = 64;

} // namespace grandstand
