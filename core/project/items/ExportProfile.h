#pragma once

#include "core/project/schema/Schema.h"
#include "core/runtime/pack/PackCharacters.h"

namespace grandstand {

enum class BillboardStyle { PerPerson, Bench };
inline constexpr std::array<std::string_view, 2> billboardStyleNames{"per-person", "bench"};

/// Each step halves the width and the height.
enum class AtlasSize { Full, Half, Quarter };
inline constexpr std::array<std::string_view, 3> atlasSizeNames{"full", "half", "quarter"};

/// Each step drops the finest level of detail.
enum class TreeQuality { High, Medium, Low };
inline constexpr std::array<std::string_view, 3> treeQualityNames{"high", "medium", "low"};

/// How much detail the pack for one platform keeps.
struct Profile : Item {
    BillboardStyle billboards = BillboardStyle::PerPerson;
    AtlasSize atlases = AtlasSize::Full;
    TreeQuality trees = TreeQuality::High;
    bool scenery = true;
    int meshes = usualMeshCount;
};

template <>
const Schema& schemaOf<Profile>();

} // namespace grandstand
