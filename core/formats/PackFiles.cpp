#include "core/formats/PackFiles.h"

#include "core/formats/Files.h"
#include "core/formats/Glb.h"
#include "core/formats/Images.h"
#include "core/runtime/PackReader.h"

#include <QDir>
#include <nlohmann/json.hpp>

#include <set>

namespace grandstand {
namespace {

constexpr int maxSheetSide = 16384;
/// Copying a value recurses once a level, so what lies deeper is dropped.
constexpr int deepestManifest = 32;

/// The manifest of the export that is in `folder` or, where there is none, of one that is not finished.
nlohmann::json earlierManifest(const std::string& folder) {
    auto manifest = nlohmann::json::parse(
        readFile(folder + "/" + std::string(manifestName), maxPackFileBytes).value_or(""),
        [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) { return depth < deepestManifest; }, false);
    if (manifest.contains("files") && manifest["files"].is_object() && manifest["format"] == "grandstand-pack") {
        manifest["files"][manifestName] = nullptr;
        return manifest;
    }
    return {{"format", "grandstand-pack"}, {"unfinished", true}, {"files", nlohmann::json::object()}};
}

std::set<std::string> filesOf(const nlohmann::json& manifest) {
    std::set<std::string> names;
    for (const auto& entry : manifest["files"].items()) {
        if (isPackFileName(entry.key())) {
            names.insert(entry.key());
        }
    }
    return names;
}

void renameIn(nlohmann::json& json, const std::string& name, const std::string& secondName) {
    if (json.is_structured()) {
        for (nlohmann::json& member : json) {
            renameIn(member, name, secondName);
        }
    } else if (json == name) {
        json = secondName;
    }
}

/// The earlier pack under its files' second names. It lists the new files too, so that a later export may replace them.
std::string interimManifest(nlohmann::json manifest, const std::map<std::string, std::string>& secondNames) {
    nlohmann::json files = std::move(manifest["files"]);
    files.erase(std::string(manifestName));
    for (const auto& [name, second] : secondNames) {
        if (const nlohmann::json listing = files.value(name, nlohmann::json()); listing.is_null()) {
            files[name] = {{"bytes", 0}, {"crc32", 0}};
        } else if (!second.empty()) {
            files[second] = listing;
            renameIn(manifest, name, second);
        }
    }
    manifest["files"] = std::move(files);
    return manifest.dump(1, '\t') + "\n";
}

} // namespace

Result<> writePack(const Pack& pack, const std::string& folder, const FileSet& extra, const Progress& progress) {
    return encodePack(pack, extra, stepOf(progress, 0, 0.9)).and_then([&](const FileSet& files) -> Result<> {
        std::error_code error;
        if (std::filesystem::create_directories(std::u8string(folder.begin(), folder.end()), error); error) {
            return fail(folder + ": the folder cannot be made: " + error.message());
        }
        const nlohmann::json earlier = earlierManifest(folder);
        return replaceFiles(folder, files, filesOf(earlier), stepOf(progress, 0.9, 1),
                            [&](const auto& secondNames) { return interimManifest(earlier, secondNames); });
    });
}

bool isPackPath(const std::string& path) {
    const QFileInfo info(QString::fromStdString(path));
    return info.isDir() || info.fileName().toStdString() == manifestName;
}

Result<Pack> loadPack(const std::string& path, bool pictures) {
    const QFileInfo info(QString::fromStdString(path));
    const std::string folder = info.isDir() ? path : info.path().toStdString();
    PackSource source{[&](const std::string& name) { return readFile(folder + "/" + name, maxPackFileBytes); }};
    if (pictures) {
        source.decodeImage = [](std::string_view bytes) { return decodeImage(bytes, maxSheetSide); };
        source.decodeScene = decodeGlb;
    }
    return readPack(source).map_error(
        [&](const Error& error) { return Error{folder + (folder.ends_with('/') ? "" : "/") + error.message}; });
}

} // namespace grandstand
