#include "core/formats/files/PackListing.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/runtime/pack/PackReader.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

/// Copying a value recurses once a level, so what lies deeper is dropped.
constexpr int deepestManifest = 32;

} // namespace

std::set<std::string> filesOfPackIn(const std::string& folder) {
    auto manifest = nlohmann::json::parse(
        readFile(folder + "/" + std::string(manifestName), maxPackFileBytes).value_or(""),
        [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) { return depth < deepestManifest; }, false);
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
