#pragma once

#include "core/formats/models/import/GltfArray.h"
#include "core/formats/models/import/GltfFault.h"

#include <glm/mat4x4.hpp>
#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <vector>

// Everything here throws a GltfFault, or one of the JSON library's exceptions, where the file is not as it must be.

namespace grandstand {

/// An empty object where `object` has no such member.
const nlohmann::json& gltfMember(const nlohmann::json& object, const char* key);
const nlohmann::json& gltfExtension(const nlohmann::json& object, const char* name);

/// A glTF or GLB file's JSON, and the bytes that it refers to. Those are read and unpacked when first asked for, and
/// last as long as this does.
class GltfDocument {
public:
    GltfDocument(std::string bytes, std::string folder);
    GltfDocument(const GltfDocument&) = delete;
    GltfDocument& operator=(const GltfDocument&) = delete;

    const nlohmann::json& root() const { return m_root; }
    const nlohmann::json& item(const char* list, std::size_t index) const;

    std::string_view view(std::size_t index);
    GltfArray accessor(std::size_t index);
    std::vector<glm::mat4> matrices(std::size_t accessor);
    /// The files of its buffers, read or not.
    std::vector<std::string> bufferFiles() const;

private:
    std::string_view buffer(std::size_t index);
    /// The part of a buffer that `range` names.
    std::string_view bytesIn(const nlohmann::json& range);
    GltfArray elementsOf(std::size_t accessor, int width);
    GltfArray located(GltfArray array, const nlohmann::json& place);
    void applySparse(GltfArray& array, const nlohmann::json& sparse, std::string& dense);

    std::string m_file;
    std::string m_folder;
    std::string_view m_binaryChunk;
    nlohmann::json m_root;
    std::map<std::size_t, std::string> m_buffers;
    std::map<std::size_t, std::string> m_unpackedViews;
    std::map<std::size_t, std::string> m_denseAccessors;
};

/// The contents of a `data:` URI.
std::string bytesOfDataUri(std::string_view uri);

} // namespace grandstand
