#include "core/formats/PackFiles.h"

#include "core/formats/Files.h"
#include "core/formats/Glb.h"
#include "core/formats/Images.h"
#include "core/runtime/PackReader.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <set>

namespace grandstand {
namespace {

constexpr std::int64_t maxPackFileBytes = 2047 * mebibyte;
constexpr int maxSheetSide = 16384;

std::filesystem::path nativePath(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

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

Result<> writePack(const Pack& pack, const std::string& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(nativePath(folder), error); error) {
        return fail(folder + ": the folder cannot be made: " + error.message());
    }
    const QTemporaryDir staging(QString::fromStdString(folder) + "/.export-XXXXXX");
    if (!staging.isValid()) {
        return fail(folder + ": cannot be written: " + staging.errorString().toStdString());
    }
    const std::string aside = staging.path().toStdString();
    std::set<std::string> earlier = filesOfEarlierExport(folder);
    std::vector<std::string> names;
    for (const auto& [name, bytes] : encodePack(pack)) {
        const std::string path = folder + "/" + name;
        // A file with these very bytes may be left from an export that was cut short.
        if (!earlier.contains(name) && std::filesystem::exists(nativePath(path), error) &&
            readFile(path, maxPackFileBytes).value_or("") != bytes) {
            return fail(
                path +
                ": is not part of a Grandstand pack, and would be overwritten; remove it or choose another folder");
        }
        if (const auto written = writeFile(aside + "/" + name, bytes); !written) {
            return fail(path, written.error());
        }
        names.push_back(name);
    }
    std::stable_partition(names.begin(), names.end(), [](const std::string& name) { return name != manifestName; });
    for (const std::string& name : names) {
        if (std::filesystem::rename(nativePath(aside + "/" + name), nativePath(folder + "/" + name), error); error) {
            return fail(folder + "/" + name + ": cannot be replaced: " + error.message());
        }
        earlier.erase(name);
    }
    for (const std::string& stale : earlier) {
        std::filesystem::remove(nativePath(folder + "/" + stale), error);
    }
    return {};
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
