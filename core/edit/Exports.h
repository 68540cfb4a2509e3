#pragma once

#include "core/bake/Baker.h"
#include "core/base/Progress.h"
#include "core/formats/SeatExport.h"

namespace grandstand {

/// `Web` is a pack with a page that plays it. The models hold the whole scene.
enum class ExportFormat { Pack, Web, Glb, Fbx, Obj, SeatsCsv };
inline constexpr std::array<std::string_view, 6> exportFormatNames{"pack", "web", "glb", "fbx", "obj", "seats-csv"};

constexpr bool isFolderFormat(ExportFormat format) {
    return format == ExportFormat::Pack || format == ExportFormat::Web;
}

constexpr bool isSceneFormat(ExportFormat format) {
    return format >= ExportFormat::Glb && format <= ExportFormat::Obj;
}

struct ExportOrder {
    ExportFormat format = ExportFormat::Pack;
    /// A folder or a file, by the format.
    std::string path;
    /// For seats.
    Axes axes = Axes::Gltf;
    /// The moment that a scene shows, and which of the pack's scenarios.
    double time = 0;
    std::size_t scenario = 0;
};

/// Writes what `bake` made of `project`, with placeholders for missing files. Refuses while the project's own values
/// have an error. On failure or cancel, an earlier export is left whole.
Result<> exportAs(const Project& project, const Bake& bake, const ExportOrder& order, const Progress& progress = {});

/// The pack as a game gets it. A web preview keeps its matches even where the project exports none.
Pack packToExport(const Project& project, Pack pack);

/// Why there can be no web preview, where the programs were built without the player. Needs a `QCoreApplication`.
Result<> checkWebPlayer();

} // namespace grandstand
