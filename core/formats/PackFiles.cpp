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

/// The files of the export that is in `folder`, if there is one.
std::set<std::string> filesOfEarlierExport(const std::string& folder) {
    const std::string name(manifestName);
    const auto manifest =
        nlohmann::json::parse(readFile(folder + "/" + name, maxPackFileBytes).value_or(""), nullptr, false);
    std::set<std::string> names;
    if (manifest.contains("files") && manifest.contains("format") && manifest["format"] == "grandstand-pack") {
        names.insert(name);
        for (const auto& entry : manifest["files"].items()) {
            if (isPackFileName(entry.key())) {
                names.insert(entry.key());
            }
        }
    }
    return names;
}

} // namespace

Result<> writePack(const Pack& pack, const std::string& folder, const FileSet& extra, const Progress& progress) {
    return encodePack(pack, extra, stepOf(progress, 0, 0.9)).and_then([&](const FileSet& files) -> Result<> {
        std::error_code error;
        if (std::filesystem::create_directories(std::u8string(folder.begin(), folder.end()), error); error) {
            return fail(folder + ": the folder cannot be made: " + error.message());
        }
        return replaceFiles(folder, files, filesOfEarlierExport(folder), stepOf(progress, 0.9, 1));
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
