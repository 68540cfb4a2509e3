#include "core/formats/models/import/LegacyModelChecksum.h"

#include "core/base/Hash.h"
#include "core/formats/files/Paths.h"

#include <QString>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace grandstand {
namespace {

using CornersByMaterial = std::vector<std::vector<glm::vec3>>;

glm::mat4 transformOfNode(const aiNode& node) {
    return glm::transpose(glm::make_mat4(&node.mTransformation.a1));
}

void gatherCorners(const aiScene& scene, const aiNode& node, const glm::mat4& transform, CornersByMaterial& corners) {
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (unsigned corner = 0; corner < 3 && face.mNumIndices == 3; ++corner) {
                const aiVector3D& point = mesh.mVertices[face.mIndices[corner]];
                corners[mesh.mMaterialIndex].emplace_back(transform * glm::vec4(point.x, point.y, point.z, 1));
            }
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        gatherCorners(scene, *child, transform * transformOfNode(*child), corners);
    }
}

} // namespace

bool hasVersionOneDigest(const PlacedModel& placed) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(placed.file, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                                           aiProcess_GenNormals | aiProcess_JoinIdenticalVertices | aiProcess_FlipUVs);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return false;
    }
    glm::mat4 root = transformOfNode(*scene->mRootNode);
    if (const float unit = glm::length(root[0]); extensionOf(placed.file) == "dae") {
        root = root[2].y > unit / 2 ? glm::mat4(1) : glm::mat4(glm::mat3(root) / unit);
    } else if (extensionOf(placed.file) == "fbx") {
        root = glm::mat4(1);
    }
    CornersByMaterial corners(scene->mNumMaterials);
    gatherCorners(*scene, *scene->mRootNode, root, corners);
    StableHash digest;
    for (const std::vector<glm::vec3>& each : corners) {
        digest.addBytes(std::as_bytes(std::span(each)));
    }
    return digest.value() == QString::fromStdString(placed.seatedShape).toULongLong(nullptr, 16);
}

} // namespace grandstand
