#pragma once

#include "core/formats/models/import/GltfDocument.h"
#include "core/formats/models/import/SourceScene.h"

#include <glm/mat3x2.hpp>

namespace grandstand {

/// A material, with what it does to the vertices that use it.
struct GltfMaterial {
    SourceMaterial source;
    glm::vec3 color{1};
    int uvSet = 0;
    glm::mat3x2 uvTransform{1};
};

/// Reads materials, and holds each image once. Throws as GltfDocument does.
class GltfMaterials {
public:
    explicit GltfMaterials(GltfDocument& document) : m_document(document) {}

    GltfMaterial read(std::size_t index);

private:
    /// `reference` is a material's reference to a texture, or is empty.
    SourceTexture texture(const nlohmann::json& reference);
    void takeMapping(GltfMaterial& material, const nlohmann::json& reference) const;

    GltfDocument& m_document;
    std::map<std::size_t, SourceTexture> m_images;
};

/// The array of numbers that `object` holds under `key`, or else `vector`.
template <class Vector>
Vector gltfVector(const nlohmann::json& object, const char* key, Vector vector) {
    for (int index = 0; index < Vector::length() && object.contains(key); ++index) {
        vector[index] = object[key].at(index).template get<float>();
    }
    return vector;
}

} // namespace grandstand
