#pragma once

#include "core/base/Mesh.h"

#include <cstdint>
#include <string>

namespace grandstand {

/// The triangles that one object of a model's file has in one material. Those of one object follow each other.
struct ModelObject {
    std::string name;
    /// Empty where the file gives it no name.
    std::string material;
    /// Tells objects of one name apart.
    std::size_t number = 0;
    glm::vec3 pivot{0};
    /// Which of the model's parts holds them, and where.
    std::size_t part = 0;
    std::uint32_t firstTriangle = 0;
    std::uint32_t triangleCount = 0;
    /// Whether its material emits light all over.
    bool emissive = false;
};

/// One of the triangles of `object`, which is of `model`.
inline Triangle triangleOf(const Model& model, const ModelObject& object, std::uint32_t index) {
    const Mesh& mesh = model.parts[object.part].mesh;
    const std::uint32_t* corners = &mesh.indices[std::size_t{3} * (object.firstTriangle + index)];
    return {mesh.vertices[corners[0]].position, mesh.vertices[corners[1]].position, mesh.vertices[corners[2]].position};
}

} // namespace grandstand
