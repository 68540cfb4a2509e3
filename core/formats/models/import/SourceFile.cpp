#include "core/formats/models/import/SourceFile.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/AssimpScene.h"
#include "core/formats/models/import/GltfScene.h"
#include "core/formats/models/import/ModelLimits.h"

#include <QFileInfo>

namespace grandstand {
namespace {

void cleanName(std::string& name) {
    name = QString::fromStdString(name).simplified().toStdString();
}

Result<SourceScene> checkedAndCleaned(SourceScene scene) {
    if (!std::ranges::all_of(scene.meshes, hasFinitePositions, &SourceMesh::mesh)) {
        return fail("some of its coordinates are not numbers");
    }
    for (SourceMesh& source : scene.meshes) {
        for (Vertex& vertex : source.mesh.vertices) {
            vertex.uv = std::isfinite(glm::length(vertex.uv)) ? vertex.uv : glm::vec2(0);
        }
    }
    std::ranges::for_each(scene.nodes, cleanName, &SourceNode::name);
    std::ranges::for_each(scene.materials, cleanName, &SourceMaterial::name);
    std::ranges::for_each(scene.clips, cleanName, &SourceClip::name);
    std::ranges::for_each(scene.ignoredExtensions, cleanName);
    return scene;
}

} // namespace

bool hasFinitePositions(const Mesh& mesh) {
    return std::ranges::all_of(mesh.vertices,
                               [](const Vertex& vertex) { return std::isfinite(glm::length(vertex.position)); });
}

Result<SourceScene> readSourceScene(const std::string& path, SceneReading reading) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.isFile()) {
        return fail("there is no such file");
    }
    if (!QStringList{"gltf", "glb", "vrm", "fbx", "obj", "dae"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        return fail("a model must be a .gltf, .glb, .vrm, .fbx, .obj or .dae file");
    }
    if (file.size() == 0 || file.size() > maxModelBytes) {
        return fail(file.size() == 0 ? "is empty" : "is larger than the limit of 2 GB");
    }
    if (!file.isReadable()) {
        return fail("cannot be read: permission is denied");
    }
    return checkFetched(headOf(path, 100))
        .and_then([&] {
            const bool isGltf = extensionOf(path).starts_with("gl") || extensionOf(path) == "vrm";
            return isGltf ? readGltfScene(path, reading) : readAssimpScene(path, reading);
        })
        .and_then(checkedAndCleaned);
}

} // namespace grandstand
