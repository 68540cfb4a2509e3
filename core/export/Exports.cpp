#include "core/export/Exports.h"

#include "core/export/SceneExport.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/pack/PackFiles.h"

#include <QCoreApplication>
#include <QDir>

namespace grandstand {
namespace {

/// How much of the progress goes to building the scene, before it is written.
constexpr double sceneShareOfExport = 0.2;

QDir webPlayerFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/grandstand/web");
}

Result<FileSet> webPlayerFiles() {
    constexpr auto largestFile = 64 * mebibyte;
    FileSet files;
    for (const QFileInfo& file : webPlayerFolder().entryInfoList(QDir::Files, QDir::Name)) {
        const auto bytes = readFile(file.filePath().toStdString(), largestFile);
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

Result<> checkDestination(const ExportRequest& request, const OutputGuard& guard) {
    if (isFolderFormat(request.format)) {
        return guard.checkPackFile(request.path);
    }
    return guard.check(request.path).and_then([&]() -> Result<> {
        if (formatOfName(request.path).value_or(request.format) != request.format ||
            namesOtherKindOfFile(request.path)) {
            return fail(request.path + ": its extension is not that of the format, " +
                        std::string(exportFormatNames[static_cast<std::size_t>(request.format)]));
        }
        if (!request.replacesOtherModels && isAnotherProgramsModel(request.path)) {
            return fail(request.path +
                        ": is a model that another program wrote, and would be overwritten; remove it or "
                        "choose another name");
        }
        return QFileInfo(QString::fromStdString(request.path)).isDir() ? fail(request.path + ": is a folder")
                                                                       : Result<>();
    });
}

Result<> checkExportable(std::span<const Problem> problems, const ExportRequest& request) {
    for (const Problem& problem : problems) {
        if (problem.missing.empty() && problem.severity == Problem::Severity::Error) {
            return fail("The project must be free of this error first: " + problem.message);
        }
    }
    for (const Problem& problem : problems) {
        if (!problem.missing.empty() && !request.allowsAllMissing &&
            !request.allowedMissing.contains(problem.missing)) {
            return fail("A file is missing, damaged or changed: " + problem.message);
        }
    }
    return {};
}

Result<> exportAs(const Project& project, const Bake& bake, const ExportRequest& request, const Progress& progress) {
    const OutputGuard guard(project, bake.files);
    if (auto allowed =
            checkDestination(request, guard).and_then([&] { return checkExportable(bake.problems, request); });
        !allowed) {
        return allowed;
    }
    const Pack& pack = *bake.pack;
    switch (request.format) {
    case ExportFormat::Pack:
        return writePack(packToExport(project, pack), request.path, {}, guard, progress);
    case ExportFormat::Web:
        return checkWebPlayer().and_then(webPlayerFiles).and_then([&](const FileSet& player) {
            return writePack(pack, request.path, player, guard, progress);
        });
    case ExportFormat::SeatsCsv:
        return writeFile(request.path, seatsAsCsv(pack, request.axes)).map_error(errorIn(request.path));
    default:
        const Scene scene = sceneAt(pack, std::min(request.scenario, pack.scenarios.size() - 1), request.time);
        return reportProgress(progress, sceneShareOfExport).and_then([&] {
            return exportScene(scene, modelFormatOf(request.format), request.path, guard,
                               stepOf(progress, sceneShareOfExport, 1));
        });
    }
}

} // namespace grandstand
