#include "core/formats/models/import/GltfExtensions.h"

#include "core/base/Text.h"
#include "core/formats/models/import/GltfDocument.h"
#include "core/formats/models/import/GltfFault.h"

#include <set>

namespace grandstand {
namespace {

const std::set<std::string> supportedExtensions{"EXT_mesh_gpu_instancing",
                                                "EXT_meshopt_compression",
                                                "EXT_texture_webp",
                                                "KHR_draco_mesh_compression",
                                                "KHR_materials_pbrSpecularGlossiness",
                                                "KHR_materials_transmission",
                                                "KHR_mesh_quantization",
                                                "KHR_node_visibility",
                                                "KHR_texture_transform",
                                                "MSFT_lod"};

/// These change only lights and shine, which no model keeps here. Some exporters mark them as required.
const std::set<std::string> lightingExtensions{
    "KHR_lights_punctual", "KHR_materials_anisotropy",  "KHR_materials_clearcoat", "KHR_materials_emissive_strength",
    "KHR_materials_ior",   "KHR_materials_iridescence", "KHR_materials_sheen",     "KHR_materials_specular",
    "KHR_materials_unlit", "KHR_materials_volume"};

} // namespace

std::vector<std::string> ignoredExtensionsOf(const nlohmann::json& root) {
    std::set<std::string> ignored;
    std::string lacking;
    std::size_t lackingCount = 0;
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        for (const nlohmann::json& entry : gltfMember(root, list)) {
            const std::string name = entry;
            if (supportedExtensions.contains(name)) {
                continue;
            }
            ignored.insert(name);
            if (std::string_view(list) == "extensionsRequired" && !lightingExtensions.contains(name)) {
                lacking += (lackingCount++ == 0 ? "" : ", ") + name;
            }
        }
    }
    if (lackingCount > 0) {
        throw GltfFault("requires the glTF " + nounFor(lackingCount, "extension") + " " + lacking +
                        ", which Grandstand cannot read; export it without");
    }
    return {ignored.begin(), ignored.end()};
}

} // namespace grandstand
