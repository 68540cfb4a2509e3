#include "core/formats/ModelImport.h"

#include "core/base/Id.h"
#include "core/formats/Files.h"
#include "core/formats/ModelSideFiles.h"
#include "core/formats/SharedImages.h"
#include "core/sprites/SurfaceArt.h"

#include <QDir>
#include <QUrl>
#include <assimp/GltfMaterial.h>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace grandstand {
namespace {

constexpr std::int64_t maxModelBytes = 2047 * mebibyte;

glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// As valid UTF-8, whatever the file held.
std::string textOf(const aiString& name) {
    return QString(name.C_Str()).simplified().toStdString();
}

QString pathIn(const char* textureName) {
    return QUrl::fromPercentEncoding(textureName).replace('\\', '/');
}

std::string fileNameIn(const char* textureName) {
    return pathIn(textureName).section('/', -1).toStdString();
}

/// Rounded to what the file's author typed, which Assimp has kept in a float.
double tidy(double value) {
    return QString::number(value, 'g', 6).toDouble();
}

class Converter {
public:
    Converter(const aiScene& scene, const QFileInfo& file, const List<LocatedTexture>& located)
        : m_scene(scene), m_located(located), m_folder(file.dir()),
          m_isGltf(file.suffix().startsWith("gl", Qt::CaseInsensitive)),
          m_hasSrgbColors(QStringList{"fbx", "obj"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        m_result.model.parts.resize(scene.mNumMaterials);
        addNode(*scene.mRootNode, takeUnits(file.suffix().toLower()));
        std::vector<std::size_t> partOfMaterial(scene.mNumMaterials);
        for (unsigned index = 0, used = 0; index < scene.mNumMaterials; ++index) {
            if (!m_result.model.parts[index].mesh.indices.empty()) {
                dress(m_result.model.parts[index], *scene.mMaterials[index]);
                partOfMaterial[index] = used++;
            }
        }
        for (ModelObject& object : m_result.objects) {
            object.part = partOfMaterial[object.part];
        }
        std::erase_if(m_result.model.parts, [](const ModelPart& part) { return part.mesh.indices.empty(); });
    }

    ImportedModel take() { return std::move(m_result); }

private:
    /// Notes the file's unit and up axis, and gives the root's transform without them.
    glm::mat4 takeUnits(const QString& suffix) {
        const glm::mat4 root = toGlm(m_scene.mRootNode->mTransformation);
        if (suffix == "dae") {
            // Assimp folds Collada's unit and up axis into the root.
            const float unit = glm::length(root[0]);
            m_result.metresPerUnit = tidy(unit);
            m_result.up = root[2].y > unit / 2 ? UpAxis::Z : UpAxis::Y;
            return m_result.up == UpAxis::Z ? glm::mat4(1) : glm::mat4(glm::mat3(root) / unit);
        }
        if (suffix == "fbx" && m_scene.mMetaData != nullptr) {
            float centimetres = 100;
            int axis = 1;
            m_scene.mMetaData->Get("UnitScaleFactor", centimetres);
            m_scene.mMetaData->Get("UpAxis", axis);
            m_result.metresPerUnit = tidy(centimetres / 100);
            m_result.up = axis == 2 ? UpAxis::Z : UpAxis::Y;
        }
        return root;
    }

    void addNode(const aiNode& node, const glm::mat4& transform) {
        const std::size_t number = m_result.objects.size();
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            const unsigned material = m_scene.mMeshes[mesh]->mMaterialIndex;
            const auto& indices = m_result.model.parts[material].mesh.indices;
            const auto first = static_cast<std::uint32_t>(indices.size() / 3);
            addMesh(*m_scene.mMeshes[mesh], transform);
            if (const auto count = static_cast<std::uint32_t>(indices.size() / 3) - first; count > 0) {
                const aiString dressing = m_scene.mMaterials[material]->GetName();
                m_result.objects.push_back(
                    {textOf(node.mName), textOf(dressing), number, transform[3], material, first, count});
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            addNode(*child, transform * toGlm(child->mTransformation));
        }
    }

    aiColor4D linearColor(const aiColor4D& ofVertex) const {
        const glm::vec3 stored(ofVertex.r, ofVertex.g, ofVertex.b);
        const glm::vec3 linear = m_hasSrgbColors ? glm::convertSRGBToLinear(glm::max(stored, 0.0F)) : stored;
        return {linear.r, linear.g, linear.b, ofVertex.a};
    }

    void addMesh(const aiMesh& source, const glm::mat4& transform) {
        if (!source.HasNormals()) {
            return;
        }
        const aiMaterial& material = *m_scene.mMaterials[source.mMaterialIndex];
        aiColor4D tint(1, 1, 1, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, tint);
        // Only in glTF does the colour multiply a texture. Elsewhere the texture replaces it.
        if (!m_isGltf && material.GetTextureCount(aiTextureType_DIFFUSE) > 0) {
            tint = {1, 1, 1, 1};
        }
        Mesh& mesh = m_result.model.parts[source.mMaterialIndex].mesh;
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const glm::mat3 turn = glm::inverseTranspose(glm::mat3(transform));
        for (unsigned index = 0; index < source.mNumVertices; ++index) {
            const aiColor4D color = source.HasVertexColors(0) ? linearColor(source.mColors[0][index]) * tint : tint;
            mesh.vertices.push_back({transform * glm::vec4(toGlm(source.mVertices[index]), 1),
                                     unitOr(turn * toGlm(source.mNormals[index]), worldUp),
                                     source.HasTextureCoords(0) ? toGlm(source.mTextureCoords[0][index]) : glm::vec3(0),
                                     toTexel({color.r, color.g, color.b})});
        }
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            for (unsigned corner = 0; corner < 3 && face.mNumIndices == 3; ++corner) {
                mesh.indices.push_back(first + face.mIndices[corner]);
            }
        }
    }

    void dress(ModelPart& part, const aiMaterial& material) {
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
            return;
        }
        Shared<Image>& texture = m_textures[name.C_Str()];
        if (!texture) {
            auto image = loadTexture(name.C_Str());
            if (!image) {
                m_result.textureErrors.push_back(image.error());
                m_result.unreadTextures.push_back(fileNameIn(name.C_Str()));
            }
            texture = image ? *image : sharedImage(drawPlaceholder());
        }
        part.texture = texture;
        aiString alphaMode;
        material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
        const auto isClear = [](glm::u8vec4 texel) { return texel.a < 128; };
        if (alphaMode != aiString("OPAQUE") && std::any_of(texture->texels.begin(), texture->texels.end(), isClear)) {
            part.opacity = Opacity::Cutout;
        }
    }

    Result<Shared<Image>> loadTexture(const char* name) {
        for (const LocatedTexture& located : m_located) {
            if (located.name == fileNameIn(name) && !located.file.empty()) {
                return loadSharedImage(m_result.sideFiles.emplace_back(located.file));
            }
        }
        if (const aiTexture* inside = m_scene.GetEmbeddedTexture(name); inside != nullptr && inside->mHeight == 0) {
            return decodeSharedImage({reinterpret_cast<const char*>(inside->pcData), inside->mWidth})
                .map_error(errorIn(name));
        }
        // Files often keep the path that a texture had on the modeller's machine, so ever shorter ends of it are tried.
        const QString named = pathIn(name);
        const QString collected = QString::fromStdString(collectedPathOf(name));
        QString end = m_folder.exists(collected) ? collected : named;
        while (!end.isEmpty() && !m_folder.exists(end)) {
            end = end.section('/', 1);
        }
        const std::string path = absolutePath(m_folder.filePath(end.isEmpty() ? named : end).toStdString());
        m_result.textureFiles.push_back({name, path, QDir::isAbsolutePath(end)});
        return loadSharedImage(m_result.sideFiles.emplace_back(path));
    }

    const aiScene& m_scene;
    const List<LocatedTexture>& m_located;
    QDir m_folder;
    bool m_isGltf;
    /// FBX and OBJ hold vertex colours in sRGB, as Blender reads and writes them.
    bool m_hasSrgbColors;
    ImportedModel m_result;
    std::map<std::string, Shared<Image>> m_textures;
};

bool hasOnlyNumbers(const aiMesh* mesh) {
    return std::ranges::all_of(std::span(mesh->mVertices, mesh->mNumVertices),
                               [](const aiVector3D& vertex) { return std::isfinite(vertex.Length()); });
}

bool isFinite(const ModelPart& part) {
    return std::all_of(part.mesh.vertices.begin(), part.mesh.vertices.end(),
                       [](const Vertex& vertex) { return std::isfinite(glm::length(vertex.position)); });
}

} // namespace

std::string collectedPathOf(const std::string& textureName) {
    return "collected/" + idFromSeed(seedOf(textureName)) + "/" + fileNameIn(textureName.c_str());
}

Result<ImportedModel> importModel(const std::string& path) {
    return importModel(path, {});
}

Result<ImportedModel> importModel(const std::string& path, const List<LocatedTexture>& located) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.isFile()) {
        return fail(path + ": there is no such file");
    }
    if (!QStringList{"gltf", "glb", "fbx", "obj", "dae"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        return fail(path + ": a model must be a .gltf, .glb, .fbx, .obj or .dae file");
    }
    if (file.size() > maxModelBytes) {
        return fail(path + ": is larger than the limit of 2 GB");
    }
    if (const auto fetched = checkFetched(headOf(path, 100)); !fetched) {
        return fail(path, fetched.error());
    }
    Assimp::Importer importer;
    // The importer takes ownership.
    auto* sides = new ModelSideFiles;
    importer.SetIOHandler(sides);
    // Assimp would otherwise invent a mesh for a file that has only empty nodes.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure);
    if (const auto fetched = sides->checkBuffers(); !fetched) {
        return tl::unexpected(fetched.error());
    }
    // Joining vertices would hide those that are not numbers.
    if (scene != nullptr && !std::ranges::all_of(std::span(scene->mMeshes, scene->mNumMeshes), hasOnlyNumbers)) {
        return fail(path + ": some of its coordinates are not numbers");
    }
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_GenNormals |
                                         aiProcess_JoinIdenticalVertices | aiProcess_FlipUVs);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return fail(path +
                    ": cannot be read as a model: " + QString(importer.GetErrorString()).simplified().toStdString());
    }
    ImportedModel imported = Converter(*scene, file, located).take();
    sides->reportTo(imported, *scene);
    const auto& parts = imported.model.parts;
    if (parts.empty()) {
        return fail(path + ": holds no triangles");
    }
    if (!std::all_of(parts.begin(), parts.end(), isFinite)) {
        return fail(path + ": some of its transforms are not numbers");
    }
    return imported;
}

} // namespace grandstand
