#include "core/formats/files/PackListing.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/runtime/pack/ArchiveReader.h"
#include "core/runtime/pack/PackReader.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

/// Copying a value recurses once a level, so what lies deeper is dropped.
constexpr int deepestManifest = 32;

/// Not an object, where `text` is not JSON.
nlohmann::json parsedLeniently(const std::string& text) {
    return nlohmann::json::parse(
        text, [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) { return depth < deepestManifest; },
        false);
}

} // namespace

bool isPackArchive(const std::string& path) {
    // An export puts the manifest first, and an entry's name follows its header.
    constexpr int entryHeaderBytes = 30;
    const std::string head = headOf(path, entryHeaderBytes + std::ssize(manifestName));
    if (!head.starts_with(zipSignature)) {
        return false;
    }
    const auto text = openPackArchive(nativePath(path)).and_then([](const auto& archive) {
        return archive->read(std::string(manifestName));
    });
    if (!text) {
        return head.ends_with(manifestName);
    }
    const nlohmann::json manifest = parsedLeniently(*text);
    return manifest.contains("format") && manifest["format"] == "grandstand-pack";
}

std::set<std::string> filesOfPackIn(const std::string& folder) {
    auto manifest = parsedLeniently(readFile(folder + "/" + std::string(manifestName), maxPackFileBytes).value_or(""));
    std::set<std::string> names;
    if (manifest.contains("files") && manifest["files"].is_object() && manifest["format"] == "grandstand-pack") {
        names.emplace(manifestName);
        for (const auto& entry : manifest["files"].items()) {
            if (isPackFileName(entry.key())) {
                names.insert(entry.key());
            }
        }
    }
    return names;
}

} // namespace grandstand
