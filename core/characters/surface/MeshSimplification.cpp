#include "core/characters/surface/MeshSimplification.h"

namespace grandstand {

CharacterMesh simplifiedMeshOf(const RiggedModel& model) {
    CharacterMesh mesh;
    for (int index = 0; const RiggedPart& part : model.parts) {
        for (const std::uint32_t vertex : part.indices) {
            mesh.levels[0].push_back(vertex + mesh.vertices.size());
        }
        mesh.vertices.insert(mesh.vertices.end(), part.vertices.begin(), part.vertices.end());
        mesh.parts.resize(mesh.vertices.size(), index++);
    }
    mesh.levels[1] = mesh.levels[2] = mesh.levels[0];
    return mesh;
}

} // namespace grandstand
