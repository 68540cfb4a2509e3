#pragma once

#include "core/runtime/match/LiveMatch.h"
#include "core/runtime/opengl/CrowdDrawing.h"
#include "core/runtime/opengl/PlantDrawing.h"
#include "packaging/engines/c/OpenedFiles.h"
#include "packaging/engines/c/PackContents.h"

#include <atomic>

namespace grandstand {

/// False for NaN.
inline bool isWithin(double value, double low, double high) {
    return value >= low && value <= high;
}

/// Whether there are `count` coordinates, each within 1,000 km.
inline bool isPlace(const float* values, std::size_t count) {
    return values != nullptr &&
           std::all_of(values, values + count, [](float value) { return isWithin(value, -1e6, 1e6); });
}

} // namespace grandstand

/// What the C header's handle of a view stands for.
struct gs_view {
    explicit gs_view(const gs_player& owner);

    /// Finds what `camera` sees in the season of the player's last update.
    void cull();

    const gs_player& player;
    grandstand::CullingView camera;
    grandstand::Culling culling;
    /// No other culling of any view of the player has the same.
    std::uint64_t cullingNumber;
    gs_visible visible{};
};

/// What the C header's handle of a player stands for. Nothing in it allocates or throws once it is loaded.
struct gs_player {
    explicit gs_player(grandstand::Pack opened);
    gs_player(const gs_player&) = delete;
    gs_player& operator=(const gs_player&) = delete;

    /// Keeps `complaint`, which must last, for `gs_last_error` unless `holds`.
    bool require(bool holds, const char* complaint) const {
        if (!holds) {
            lastError = complaint;
        }
        return holds;
    }
    bool requireFrame() const { return require(tables.isFilled(), "gs_update or gs_evaluate must come first"); }
    bool requireOwnCamera() const { return require(hasOwnCamera, "gs_update must come first"); }
    bool requireOutput(const void* output) const {
        return require(output != nullptr, "there is nowhere to put the result");
    }
    bool requireTree(std::size_t tree) const { return require(tree < pack.trees.size(), "there is no such tree"); }
    /// Null, with the reason kept, where there is no such group.
    const grandstand::Pack::LeafGroup* groupOf(std::size_t species, std::size_t group) const {
        const bool exists = species < pack.species.size() && group < pack.species[species].groups.size();
        return require(exists, "there is no such species or leaf group") ? &pack.species[species].groups[group]
                                                                         : nullptr;
    }
    /// None, with the reason kept, where `camera` is not a sound one.
    std::optional<grandstand::CullingView> cullingViewOf(const gs_camera* camera) const;

    /// Only loading the characters changes it, or the batches.
    grandstand::Pack pack;
    grandstand::OpenedFiles files;
    grandstand::Batches batches;
    grandstand::FrameTables tables;
    grandstand::CrowdDrawing crowd;
    grandstand::PlantDrawing plants;
    const grandstand::Shader scenery{"mesh", "TEXTURED CUTOUT"};
    const grandstand::Shader blendedScenery{"mesh", "TEXTURED"};
    const grandstand::Shader sceneryCasters{"depth"};
    grandstand::PackContents contents;
    grandstand::LiveMatch match;
    grandstand::Conditions conditions;
    std::vector<bool> hiddenChunks;
    bool hasLoadedCharacters = false;
    std::size_t meshLimit = SIZE_MAX;
    gs_draw_character_instances drawCharacters = nullptr;
    mutable std::atomic<const char*> lastError = "";

    // As of the last update.
    double time = 0;
    grandstand::Lighting light;
    std::vector<gs_region> regions;
    gs_frame frame{};

    mutable std::atomic<std::uint64_t> cullingCount = 0;
    /// The `gs_view::cullingNumber` that `crowd` and `plants` are ready to draw, or 0, so that passes share the work.
    std::uint64_t formsChosenFor = 0;
    std::uint64_t treesPlacedFor = 0;

    gs_view ownView;
    bool hasOwnCamera = false;
    /// Whether `ownView` has been culled since the last update.
    bool hasCulled = false;
};
