#pragma once

#include <cstddef>
#include <cstdint>

// The largest model that can be imported.

namespace grandstand {

/// With every instance counted.
inline constexpr std::size_t maxModelTriangles = 50'000'000;
inline constexpr std::size_t maxModelObjects = 2'000'000;
inline constexpr std::int64_t maxModelBytes = std::int64_t{2047} << 20;

// The largest rigged character, with all its clip files.

inline constexpr std::size_t maxCharacterTriangles = 2'000'000;
inline constexpr std::size_t maxCharacterJoints = 2048;
inline constexpr std::size_t maxCharacterClips = 1024;
inline constexpr int maxClipSeconds = 600;
/// Of every joint in every frame of every clip.
inline constexpr std::size_t maxClipMegabytes = 512;
/// In one glTF file, whose channels may share their keys.
inline constexpr std::size_t maxClipKeys = 30'000'000;

} // namespace grandstand
