#include "core/edit/Exports.h"

#include "core/bake/Snapshot.h"
#include "core/formats/Files.h"
#include "core/formats/ModelExport.h"
#include "core/formats/PackFiles.h"

#include <QCoreApplication>
#include <QDir>

namespace grandstand {
namespace {

QDir webPlayerFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/grandstand/web");
}

Result<FileSet> webPlayerFiles() {
    FileSet files;
    for (const QFileInfo& file : webPlayerFolder().entryInfoList(QDir::Files, QDir::Name)) {
        const auto bytes = readFile(file.filePath().toStdString(), 64 * mebibyte);
        if (!bytes) {
            return fail(file.filePath().toStdString(), bytes.error());
        }
        files.emplace_back(file.fileName().toStdString(), *bytes);
    }
    return files;
}

} // namespace

Result<> checkWebPlayer() {
    if (!webPlayerFolder().exists("index.html")) {
        return fail("The web player is not in " + webPlayerFolder().path().toStdString() +
                    ". It is built only where Node.js and npm are installed.");
    }
    return {};
}

Pack packToExport(const Project& project, Pack pack) {
    for (Pack::Scenario& scenario : pack.scenarios) {
        scenario.match = project.exportMatches ? scenario.match : MatchRecording();
    }
    return pack;
}

Result<> exportAs(const Project& project, const Bake& bake, const ExportOrder& order, const Progress& progress) {
    for (const Problem& problem : checkProject(project)) {
        if (problem.severity == Problem::Severity::Error) {
            return fail("The project must be free of this error first: " + problem.message);
        }
    }
    const Pack& pack = *bake.pack;
    switch (order.format) {
    case ExportFormat::Pack:
        return writePack(packToExport(project, pack), order.path, {}, progress);
    case ExportFormat::Web:
        return checkWebPlayer().and_then(webPlayerFiles).and_then([&](const FileSet& player) {
            return writePack(pack, order.path, player, progress);
        });
    case ExportFormat::SeatsCsv:
        return writeFile(order.path, seatsAsCsv(pack, order.axes)).map_error(errorIn(order.path));
    default:
        const Scene scene = sceneAt(pack, std::min(order.scenario, pack.scenarios.size() - 1), order.time);
        const auto format =
            static_cast<ModelFormat>(static_cast<int>(order.format) - static_cast<int>(ExportFormat::Glb));
        return reportProgress(progress, 0.2).and_then([&] {
            return exportScene(scene, format, order.path, stepOf(progress, 0.2, 1));
        });
    }
}

} // namespace grandstand
