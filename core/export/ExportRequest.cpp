#include "core/export/ExportRequest.h"

#include "core/formats/files/Paths.h"

#include <map>

namespace grandstand {

std::optional<ExportFormat> formatOfName(const std::string& path) {
    using enum ExportFormat;
    static const std::map<std::string, ExportFormat> formats{
        {"glb", Glb}, {"fbx", Fbx}, {"obj", Obj}, {"csv", SeatsCsv}, {"gspack", Archive}};
    const auto found = formats.find(extensionOf(path));
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

bool namesOtherKindOfFile(const std::string& path) {
    static const std::set<std::string> others{"abc", "blend", "dae", "gltf", "jpg",  "json", "mp4", "ply",
                                              "png", "stl",   "usd", "usda", "usdc", "usdz", "zip"};
    return others.contains(extensionOf(path));
}

} // namespace grandstand
