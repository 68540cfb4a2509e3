#pragma once

// The most that a pack's records and the runtime's tables have room for.

namespace grandstand {

inline constexpr int maxTableSize = 64;
inline constexpr int maxPersons = 1024;
inline constexpr int maxRegions = 256;
inline constexpr int maxModes = 64;
inline constexpr int maxPoses = 256;
/// Of one clip.
inline constexpr int maxViews = 256;
/// Of one atlas.
inline constexpr int maxSprites = 65536;
/// In pixels, of an atlas's page and of every picture that an export writes.
inline constexpr int maxPictureSide = 4096;

} // namespace grandstand
