#include "core/export/Exports.h"

#include "core/export/ExportChecks.h"
#include "core/export/GodotExport.h"
#include "core/export/InstalledFiles.h"
#include "core/export/SceneExport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/export/ModelExport.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/SeatListWriter.h"

namespace grandstand {
namespace {

/// How much of the progress goes to building the scene, before it is written.
constexpr double sceneShareOfExport = 0.2;

/// This is no part of baking, because the editor needs the scenery to pick and to draw the plan.
Pack withProfileScenery(const Project& project, Pack pack) {
    if (const Profile* profile = project.profiles.find(project.profile); profile != nullptr && !profile->scenery) {
        pack.scenery = pack.distant = pack.venue.hall = {};
    }
    return pack;
}

/// A pack has the seats of very short characters under their treads, so the list is made without anybody's own.
Result<> writeSeatList(Project project, const Pack& pack, const ExportRequest& request) {
    const auto write = [&](const Pack& listed) {
        return writeFile(request.path, seatsAsCsv(listed, request.axes)).map_error(errorIn(request.path));
    };
    const auto isModel = [](const Shared<Item>& person) { return static_cast<const Person&>(*person).hasModel(); };
    if (std::erase_if(project.people.ownItems(), isModel) == 0) {
        return write(pack);
    }
    return Baker().bake(project, {.pictures = false}).and_then([&](const Bake& bake) { return write(*bake.pack); });
}

} // namespace

Pack packToExport(const Project& project, Pack pack) {
    for (Pack::Scenario& scenario : pack.scenarios) {
        scenario.match = project.exportMatches ? scenario.match : MatchRecording();
    }
    return withProfileScenery(project, std::move(pack));
}

Result<> exportAs(const Project& project, const Bake& bake, const ExportRequest& request, const Progress& progress) {
    const OverwriteGuard guard(project, bake.files);
    if (auto allowed =
            checkDestination(request, guard).and_then([&] { return checkExportable(bake.problems, request); });
        !allowed) {
        return allowed;
    }
    const Pack pack = withProfileScenery(project, *bake.pack);
    switch (request.format) {
    case ExportFormat::Pack:
        return writePack(packToExport(project, pack), request.path, {}, guard, progress);
    case ExportFormat::Archive:
        return writePackArchive(packToExport(project, pack), request.path, guard, progress);
    case ExportFormat::Godot:
        return writeToGodotProject(packToExport(project, pack), request.path, guard, progress);
    case ExportFormat::Web:
        return checkWebPlayer().and_then(webPlayerFiles).and_then([&](const FileSet& player) {
            return writePack(pack, request.path, player, guard, progress);
        });
    case ExportFormat::SeatsCsv:
        return writeSeatList(project, pack, request);
    default:
        const Scene scene = sceneAt(pack, std::min(request.scenario, pack.scenarios.size() - 1), request.time);
        return reportProgress(progress, sceneShareOfExport).and_then([&] {
            return exportScene(scene, modelFormatOf(request.format), request.path, guard,
                               stepOf(progress, sceneShareOfExport, 1));
        });
    }
}

} // namespace grandstand
