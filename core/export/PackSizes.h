#pragma once

#include "core/base/Progress.h"
#include "core/runtime/pack/Pack.h"

#include <numeric>

namespace grandstand {

/// `Other` is the manifest and the reference values.
enum class PackPart { Spectators, Trees, Reeds, Scenery, Matches, Other };
inline constexpr std::array<std::string_view, 6> packPartLabels{"Spectators", "Trees",   "Reeds",
                                                                "Scenery",    "Matches", "Other"};

struct BytesByPart {
    std::array<std::size_t, packPartLabels.size()> bytes{};

    std::size_t& operator[](PackPart part) { return bytes[static_cast<std::size_t>(part)]; }
    std::size_t total() const { return std::accumulate(bytes.begin(), bytes.end(), std::size_t{0}); }
};

struct DiskSizes {
    BytesByPart folder;
    /// The archive's own directory counts as `Other`.
    BytesByPart archive;
};

/// Encodes the pack to find out, which takes seconds.
Result<DiskSizes> diskSizesOf(const Pack& pack, const Progress& progress = {});

/// What the pack's atlases and textures take on a GPU with their mip levels, at four bytes a texel, and its bone table.
/// Equal pictures count once, as a pack stores them, and towards the first part that has them.
BytesByPart textureBytesByPart(const Pack& pack);

inline std::size_t textureBytesOf(const Pack& pack) {
    return textureBytesByPart(pack).total();
}

} // namespace grandstand
