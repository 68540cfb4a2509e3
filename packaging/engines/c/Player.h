#pragma once

#include "core/runtime/drawing/CrowdDrawing.h"
#include "core/runtime/drawing/PlantDrawing.h"
#include "core/runtime/match/LiveMatch.h"
#include "packaging/engines/c/OpenedFiles.h"
#include "packaging/engines/c/PackContents.h"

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

/// What the C header's handle stands for. Nothing in it allocates or throws once it is made.
struct gs_player {
    explicit gs_player(grandstand::Pack opened);
    gs_player(const gs_player&) = delete;
    gs_player& operator=(const gs_player&) = delete;

    /// Keeps `complaint`, a literal, for `gs_last_error` unless `holds`.
    bool require(bool holds, const char* complaint) {
        lastError = holds ? lastError : complaint;
        return holds;
    }
    bool requireFrame() { return require(crowdFrame != nullptr, "gs_update must come first"); }
    bool requireOutput(const void* output) { return require(output != nullptr, "there is nowhere to put the result"); }

    const grandstand::Pack pack;
    grandstand::OpenedFiles files;
    grandstand::CrowdPlayer crowdPlayer;
    grandstand::CrowdDrawing crowd;
    grandstand::PlantDrawing plants;
    const grandstand::Shader scenery{"mesh", "TEXTURED CUTOUT"};
    const grandstand::Shader blendedScenery{"mesh", "TEXTURED"};
    grandstand::PackContents catalog;
    grandstand::LiveMatch match;
    grandstand::Conditions conditions;
    const char* lastError = "";

    // As of the last update.
    grandstand::Conditions frameConditions;
    grandstand::RenderContext renderContext;
    const grandstand::CrowdFrame* crowdFrame = nullptr;
    std::vector<gs_region> regions;
    gs_frame frame{};
    /// Whether the drawings have yet chosen what the camera sees.
    bool hasCulled = false;
};
