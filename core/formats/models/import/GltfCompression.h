#pragma once

#include "core/formats/models/import/GltfArray.h"
#include "core/formats/models/import/GltfFault.h"

#include <deque>
#include <map>
#include <vector>

// These throw a GltfFault, or one of the JSON library's exceptions.

namespace grandstand {

/// The bytes of a buffer view. `settings` is its EXT_meshopt_compression.
std::string decodeMeshopt(std::string_view packed, const nlohmann::json& settings);

struct DracoPrimitive {
    std::vector<std::uint32_t> indices;
    /// By glTF's names. Whether they are normalised is for their accessors to say.
    std::map<std::string, GltfArray> attributes;
    std::deque<std::string> storage;
};

/// `attributeIds` gives Draco's id for each of glTF's names.
DracoPrimitive decodeDraco(std::string_view packed, const nlohmann::json& attributeIds);

} // namespace grandstand
