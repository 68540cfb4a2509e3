#include "core/formats/ModelExport.h"

#include "core/formats/Files.h"
#include "core/formats/Glb.h"
#include "core/formats/Images.h"

#include <QDir>
#include <QRegularExpression>
#include <assimp/Exporter.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include "core/formats/FbxWriter.h"
#include <numeric>

namespace grandstand {
namespace {

// Assimp's structures own the arrays that they are given.

aiMesh* assimpMesh(const Mesh& mesh, unsigned int material) {
    auto* made = new aiMesh;
    made->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    made->mMaterialIndex = material;
    made->mNumVertices = static_cast<unsigned int>(mesh.vertices.size());
    made->mVertices = new aiVector3D[made->mNumVertices];
    made->mNormals = new aiVector3D[made->mNumVertices];
    made->mTextureCoords[0] = new aiVector3D[made->mNumVertices];
    made->mNumUVComponents[0] = 2;
    made->mColors[0] = new aiColor4D[made->mNumVertices];
    for (std::size_t index = 0; const auto& [position, normal, uv, color] : mesh.vertices) {
        const glm::vec3 tint = unitColor(color);
        made->mVertices[index] = {position.x, position.y, position.z};
        made->mNormals[index] = {normal.x, normal.y, normal.z};
        made->mTextureCoords[0][index] = {uv.x, 1 - uv.y, 0};
        made->mColors[0][index++] = {tint.r, tint.g, tint.b, 1};
    }
    made->mNumFaces = static_cast<unsigned int>(mesh.indices.size() / 3);
    made->mFaces = new aiFace[made->mNumFaces];
    for (std::size_t face = 0; face < made->mNumFaces; ++face) {
        made->mFaces[face].mNumIndices = 3;
        made->mFaces[face].mIndices = new unsigned int[3];
        std::copy_n(&mesh.indices[3 * face], 3, made->mFaces[face].mIndices);
    }
    return made;
}

aiMaterial* assimpMaterial(const ModelPart& part, const aiString& name, const aiString& picture) {
    auto* material = new aiMaterial;
    const aiColor3D white(1, 1, 1);
    material->AddProperty(&name, AI_MATKEY_NAME);
    material->AddProperty(&white, 1, AI_MATKEY_COLOR_DIFFUSE);
    if (part.texture) {
        material->AddProperty(&picture, AI_MATKEY_TEXTURE_DIFFUSE(0));
    }
    if (part.texture && part.opacity != Opacity::Opaque) {
        material->AddProperty(&picture, AI_MATKEY_TEXTURE_OPACITY(0));
    }
    return material;
}

/// By name, in the order to write them.
using NamedFiles = std::vector<std::pair<std::string, std::string>>;

/// `stem` begins the names of the material file and of the node. The model itself comes last, and has no name.
Result<NamedFiles> encodeObj(const std::vector<NamedPart>& parts, const std::string& stem) {
    NamedFiles files;
    aiScene scene;
    scene.mRootNode = new aiNode;
    auto* node = new aiNode(stem);
    scene.mRootNode->addChildren(1, &node);
    node->mNumMeshes = scene.mNumMeshes = scene.mNumMaterials = static_cast<unsigned int>(parts.size());
    node->mMeshes = new unsigned int[scene.mNumMeshes];
    std::iota(node->mMeshes, node->mMeshes + scene.mNumMeshes, 0);
    scene.mMeshes = new aiMesh*[scene.mNumMeshes];
    scene.mMaterials = new aiMaterial*[scene.mNumMeshes];
    for (unsigned int index = 0; const auto& [name, part, picture] : parts) {
        scene.mMeshes[index] = assimpMesh(part->mesh, index);
        scene.mMeshes[index]->mName = name;
        scene.mMaterials[index++] = assimpMaterial(*part, aiString(name), aiString(picture));
    }
    Assimp::ExportProperties properties;
    properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, stem);
    Assimp::Exporter exporter;
    const aiExportDataBlob* first = exporter.ExportToBlob(&scene, "obj", 0, &properties);
    if (first == nullptr) {
        return fail(exporter.GetErrorString());
    }
    const auto bytesOf = [](const aiExportDataBlob& blob) {
        return std::string(static_cast<const char*>(blob.data), blob.size);
    };
    for (const aiExportDataBlob* blob = first->next; blob != nullptr; blob = blob->next) {
        files.emplace_back(blob->name.C_Str(), bytesOf(*blob));
    }
    files.emplace_back("", bytesOf(*first));
    return files;
}

Result<NamedFiles> encodeWithPictures(const Model& model, ModelFormat format, const std::string& stem) {
    NamedFiles files;
    std::vector<NamedPart> parts;
    for (const ModelPart& part : model.parts) {
        const std::string name = stem + "-" + std::to_string(parts.size() + 1);
        parts.push_back({name, &part, part.texture ? name + ".png" : ""});
        if (part.texture) {
            files.emplace_back(parts.back().picture, encodePng(*part.texture));
        }
    }
    return (format == ModelFormat::Fbx ? NamedFiles{{"", encodeFbx(parts)}} : encodeObj(parts, stem))
        .map([&](NamedFiles rest) {
            std::ranges::move(rest, std::back_inserter(files));
            return files;
        });
}

} // namespace

Result<> exportModel(const std::string& name, const Shared<Model>& model, ModelFormat format, const std::string& path) {
    // OBJ cannot quote a name, and Assimp ends one at a point.
    static const QRegularExpression awkward(R"([\s#.\\])");
    const QFileInfo file(QString::fromStdString(path));
    const auto files =
        format == ModelFormat::Glb
            ? NamedFiles{{"", encodeGlb({{name, {}, model}})}}
            : encodeWithPictures(*model, format, file.completeBaseName().replace(awkward, "_").toStdString());
    if (!files) {
        return fail(path, files.error());
    }
    for (const auto& [beside, bytes] : *files) {
        const std::string target =
            beside.empty() ? path : file.dir().filePath(QString::fromStdString(beside)).toStdString();
        if (const auto written = writeFile(target, bytes); !written) {
            return fail(target, written.error());
        }
    }
    return {};
}

} // namespace grandstand
