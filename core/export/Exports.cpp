#include "core/export/Exports.h"

#include "core/export/SceneExport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/pack/PackFiles.h"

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

std::optional<ExportFormat> formatOfName(const std::string& path) {
    using enum ExportFormat;
    static const std::map<std::string, ExportFormat> formats{
        {"glb", Glb}, {"fbx", Fbx}, {"obj", Obj}, {"csv", SeatsCsv}};
    const auto found = formats.find(extensionOf(path));
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

bool namesOtherKindOfFile(const std::string& path) {
    static const std::set<std::string> others{"abc", "blend", "dae", "gltf", "jpg",  "json", "mp4", "ply",
                                              "png", "stl",   "usd", "usda", "usdc", "usdz", "zip"};
    return others.contains(extensionOf(path));
}

Result<> checkDestination(const ExportOrder& order, const OutputGuard& guard) {
    if (isFolderFormat(order.format)) {
        return guard.checkPackFile(order.path);
    }
    return guard.check(order.path).and_then([&]() -> Result<> {
        if (formatOfName(order.path).value_or(order.format) != order.format || namesOtherKindOfFile(order.path)) {
            return fail(order.path + ": its extension is not that of the format, " +
                        std::string(exportFormatNames[static_cast<std::size_t>(order.format)]));
        }
        if (!order.replacesOtherModels && isAnotherProgramsModel(order.path)) {
            return fail(order.path + ": is a model that another program wrote, and would be overwritten; remove it or "
                                     "choose another name");
        }
        return QFileInfo(QString::fromStdString(order.path)).isDir() ? fail(order.path + ": is a folder") : Result<>();
    });
}

Result<> checkExportable(std::span<const Problem> problems, const ExportOrder& order) {
    for (const Problem& problem : problems) {
        if (problem.missing.empty() && problem.severity == Problem::Severity::Error) {
            return fail("The project must be free of this error first: " + problem.message);
        }
    }
    for (const Problem& problem : problems) {
        if (!problem.missing.empty() && !order.allowsAllMissing && !order.allowedMissing.contains(problem.missing)) {
            return fail("A file is missing, damaged or changed: " + problem.message);
        }
    }
    return {};
}

Result<> exportAs(const Project& project, const Bake& bake, const ExportOrder& order, const Progress& progress) {
    const OutputGuard guard(project, bake.files);
    if (auto allowed = checkDestination(order, guard).and_then([&] { return checkExportable(bake.problems, order); });
        !allowed) {
        return allowed;
    }
    const Pack& pack = *bake.pack;
    switch (order.format) {
    case ExportFormat::Pack:
        return writePack(packToExport(project, pack), order.path, {}, guard, progress);
    case ExportFormat::Web:
        return checkWebPlayer().and_then(webPlayerFiles).and_then([&](const FileSet& player) {
            return writePack(pack, order.path, player, guard, progress);
        });
    case ExportFormat::SeatsCsv:
        return writeFile(order.path, seatsAsCsv(pack, order.axes)).map_error(errorIn(order.path));
    default:
        const Scene scene = sceneAt(pack, std::min(order.scenario, pack.scenarios.size() - 1), order.time);
        return reportProgress(progress, 0.2).and_then([&] {
            return exportScene(scene, modelFormatOf(order.format), order.path, guard, stepOf(progress, 0.2, 1));
        });
    }
}

} // namespace grandstand
