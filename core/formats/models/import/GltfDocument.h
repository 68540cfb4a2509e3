#pragma once

#include <glm/vec4.hpp>
#include <nlohmann/json.hpp>

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

// Everything here throws a GltfFault, or one of the JSON library's exceptions, where the file is not as it must be.

namespace grandstand {

struct GltfFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Calls `work`, and says that any fault is in the `kind` of this `index`.
auto inGltfItem(const char* kind, std::size_t index, const auto& work) {
    try {
        return work();
    } catch (const GltfFault& fault) {
        throw GltfFault(kind + (" " + std::to_string(index)) + ": " + fault.what());
    } catch (const nlohmann::json::exception& fault) {
        throw GltfFault(kind + (" " + std::to_string(index)) + ": is damaged: " + fault.what());
    }
}

/// An empty object where `object` has no such member.
const nlohmann::json& gltfMember(const nlohmann::json& object, const char* key);
const nlohmann::json& gltfExtension(const nlohmann::json& object, const char* name);

enum class GltfComponent { Byte = 5120, UnsignedByte, Short, UnsignedShort, Int, UnsignedInt, Float };

/// An accessor's elements.
struct GltfArray {
    std::string_view bytes;
    std::size_t count = 0;
    std::size_t stride = 0;
    GltfComponent component = GltfComponent::Float;
    int width = 1;
    bool isNormalized = false;

    std::size_t elementSize() const;
    /// Components that the element lacks are those of `rest`.
    glm::vec4 vectorAt(std::size_t index, glm::vec4 rest = glm::vec4(0)) const;
    std::uint32_t indexAt(std::size_t index) const;
};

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
    /// The files of its buffers, read or not.
    std::vector<std::string> bufferFiles() const;

private:
    std::string_view buffer(std::size_t index);
    /// The part of a buffer that `range` names.
    std::string_view bytesIn(const nlohmann::json& range);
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
