#include "core/formats/models/import/AssimpScene.h"

#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/AssimpFiles.h"
#include "core/formats/models/import/AssimpRig.h"
#include "core/formats/models/import/Welding.h"

#include <QDir>
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace grandstand {
namespace {

glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Rounded to what the file's author typed, which Assimp has kept in a float.
double tidy(double value) {
    return QString::number(value, 'g', 6).toDouble();
}

/// Assimp's versions keep the same entry in different types.
double metadataNumber(const aiMetadata* metadata, const std::string& key, double usual) {
    const auto read = [&](auto value) {
        if (metadata != nullptr && metadata->Get(key, value)) {
            usual = value;
        }
    };
    read(false);
    read(std::int32_t{0});
    read(0.0F);
    read(0.0);
    return usual;
}

/// From an FBX's axes to X right, Y up and Z front.
glm::mat3 fbxAxesOf(const aiMetadata* metadata) {
    glm::mat3 axes(0);
    for (int row = 0; const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int axis = static_cast<int>(std::clamp(metadataNumber(metadata, name, row), 0.0, 2.0));
        axes[axis][row++] = metadataNumber(metadata, name + "Sign", 1) < 0 ? -1 : 1;
    }
    const bool isZUp = axes[2][1] != 0;
    return glm::determinant(axes) != 0 ? axes : glm::mat3(standingUp(isZUp ? UpAxis::Z : UpAxis::Y));
}

class AssimpConverter {
public:
    AssimpConverter(const aiScene& scene, const std::string& path, SceneReading reading)
        : m_scene(scene), m_reading(reading), m_format(extensionOf(path)), m_folder(folderOf(path)) {}

    SourceScene convert() {
        for (const aiMaterial* material : std::span(m_scene.mMaterials, m_scene.mNumMaterials)) {
            m_result.materials.push_back(materialOf(*material));
        }
        for (const aiMesh* mesh : std::span(m_scene.mMeshes, m_scene.mNumMeshes)) {
            m_result.meshes.emplace_back(meshOf(*mesh)).material = mesh->mMaterialIndex;
            m_result.hasSkins |= mesh->HasBones();
        }
        undoInvertedOpacity();
        addNode(*m_scene.mRootNode, -1,
                m_format == "dae"   ? colladaRoot()
                : m_format == "fbx" ? fbxRoot()
                                    : glm::mat4(1),
                false);
        return std::move(m_result);
    }

private:
    /// Notes the unit and the up axis, which Assimp folds into the root, and gives the root's transform without them.
    glm::mat4 colladaRoot() {
        const glm::mat4 root = toGlm(m_scene.mRootNode->mTransformation);
        const float unit = glm::length(root[0]);
        m_result.metresPerUnit = tidy(unit);
        m_result.up = root[2].y > unit / 2 ? UpAxis::Z : UpAxis::Y;
        return m_result.up == UpAxis::Z ? glm::mat4(1) : glm::mat4(glm::mat3(root) / unit);
    }

    /// An FBX's root has no transform, so whatever a version of Assimp has put there is passed over. Axes that an up
    /// axis and a yaw cannot express are applied to the vertices.
    glm::mat4 fbxRoot() {
        m_result.metresPerUnit = tidy(metadataNumber(m_scene.mMetaData, "UnitScaleFactor", 100) / 100);
        const glm::mat3 axes = fbxAxesOf(m_scene.mMetaData);
        if (glm::determinant(axes) < 0 || (axes[1].y != 1 && axes[2].y != 1)) {
            return glm::mat4(axes);
        }
        m_result.up = axes[2].y == 1 ? UpAxis::Z : UpAxis::Y;
        const glm::mat3 turn = axes * glm::transpose(glm::mat3(standingUp(m_result.up)));
        m_result.yaw = rounded(glm::degrees(double{yawOf(turn[2] + 0.0F)}), 1);
        return glm::mat4(1);
    }

    bool isFromBlender() const {
        aiString generator;
        return m_scene.mMetaData != nullptr && m_scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
               std::string_view(generator.C_Str()).starts_with("Blender");
    }

    void addNode(const aiNode& node, int parent, const glm::mat4& transform, bool isInHidden) {
        const bool isHidden = metadataNumber(node.mMetaData, "Visibility", 1) == 0 ||
                              metadataNumber(node.mMetaData, "Show", 1) == 0 || isInHidden;
        // In Blender, hiding an object does not hide its children. Nor does a rig's hidden bone hide what it carries.
        const bool isGroup = m_reading == SceneReading::Still || metadataNumber(node.mMetaData, "IsNull", 1) != 0;
        const bool hidesChildren = isHidden && isGroup && !isFromBlender();
        // An FBX's pivots become nodes of their own, named after their object.
        const std::string name = node.mName.C_Str();
        const auto index = static_cast<int>(m_result.nodes.size());
        m_result.nodes.push_back({name.substr(0, name.find(assimpPivotMark)),
                                  parent,
                                  std::vector<std::size_t>(node.mMeshes, node.mMeshes + node.mNumMeshes),
                                  {transform},
                                  isHidden ? Omission::Hidden : Omission::None});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            addNode(*child, index, transform * toGlm(child->mTransformation), hidesChildren);
        }
    }

    /// Assimp ends the name of a DAE's texture at a percent sign that is no escape, which Blender writes as it is.
    std::string wholeName(const std::string& name) const {
        if (m_format != "dae") {
            return name;
        }
        const QFileInfo stub(QDir(QString::fromStdString(m_folder)), QString::fromStdString(name));
        const QStringList files = stub.dir().entryList({stub.fileName() + "%*"}, QDir::Files, QDir::Name);
        return stub.exists() || files.empty() ? name : name + files.front().mid(stub.fileName().size()).toStdString();
    }

    SourceTexture textureOf(const aiMaterial& material, aiTextureType type) {
        aiString name;
        if (material.GetTexture(type, 0, &name) != aiReturn_SUCCESS) {
            return {};
        }
        const auto [known, isNew] = m_textures.try_emplace(name.C_Str(), SourceTexture{wholeName(name.C_Str())});
        if (const aiTexture* inside = m_scene.GetEmbeddedTexture(name.C_Str());
            isNew && inside != nullptr && inside->mHeight == 0) {
            known->second.bytes = share(std::string(reinterpret_cast<const char*>(inside->pcData), inside->mWidth));
        }
        return known->second;
    }

    /// The texture whose coordinates the vertices take.
    static aiTextureType leadingTextureOf(const aiMaterial& material) {
        return material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_OPACITY;
    }

    SourceMaterial materialOf(const aiMaterial& material) {
        SourceMaterial made{.name = material.GetName().C_Str(),
                            .texture = textureOf(material, aiTextureType_DIFFUSE),
                            .opacityMap = textureOf(material, aiTextureType_OPACITY)};
        material.Get(AI_MATKEY_OPACITY, made.opacity);
        made.alphaMode = made.opacity < 1 || !made.opacityMap.name.empty() ? AlphaMode::Blend : AlphaMode::Mask;
        aiColor3D emission(0, 0, 0);
        material.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
        made.emissive = material.GetTextureCount(aiTextureType_EMISSIVE) == 0 &&
                        isLampEmission({emission.r, emission.g, emission.b});
        std::array<int, 2> modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        material.Get(AI_MATKEY_MAPPINGMODE_U(leadingTextureOf(material), 0), modes[0]);
        material.Get(AI_MATKEY_MAPPINGMODE_V(leadingTextureOf(material), 0), modes[1]);
        std::ranges::transform(modes, made.wrap.begin(), [](int mode) {
            return mode == aiTextureMapMode_Clamp    ? TextureWrap::Clamp
                   : mode == aiTextureMapMode_Mirror ? TextureWrap::Mirror
                                                     : TextureWrap::Repeat;
        });
        return made;
    }

    /// Some exporters write an opacity of 0 for what is solid: many of Collada's, and others for the whole model.
    void undoInvertedOpacity() {
        const auto isInvisible = [&](const SourceMesh& mesh) { return m_result.materials[mesh.material].opacity <= 0; };
        if (m_format == "dae" || std::ranges::all_of(m_result.meshes, isInvisible)) {
            for (SourceMaterial& material : m_result.materials) {
                material.opacity = material.opacity <= 0 ? 1 : material.opacity;
            }
        }
    }

    SourceMesh meshOf(const aiMesh& source) const {
        const aiMaterial& material = *m_scene.mMaterials[source.mMaterialIndex];
        aiColor4D diffuse(1, 1, 1, 1);
        // A texture replaces the colour.
        if (material.GetTextureCount(aiTextureType_DIFFUSE) == 0) {
            material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        }
        const glm::vec3 tint(diffuse.r, diffuse.g, diffuse.b);
        aiUVTransform mapping;
        int set = 0;
        material.Get(AI_MATKEY_UVTRANSFORM(leadingTextureOf(material), 0), mapping);
        material.Get(AI_MATKEY_UVWSRC(leadingTextureOf(material), 0), set);
        const aiVector3D* uvs = source.mTextureCoords[set > 0 && source.HasTextureCoords(set) ? set : 0];

        std::vector<Vertex> vertices(source.mNumVertices, {.color = toTexel(tint)});
        glm::vec3 stored(-1);
        glm::u8vec4 color{};
        for (unsigned index = 0; index < source.mNumVertices; ++index) {
            Vertex& vertex = vertices[index];
            vertex.position = toGlm(source.mVertices[index]);
            if (source.mNormals != nullptr) {
                vertex.normal = toGlm(source.mNormals[index]);
            }
            if (uvs != nullptr) {
                vertex.uv = {uvs[index].x * mapping.mScaling.x + mapping.mTranslation.x,
                             1 - (uvs[index].y * mapping.mScaling.y + mapping.mTranslation.y)};
            }
            if (const aiColor4D* colors = source.mColors[0]) {
                const glm::vec3 own = glm::max(glm::vec3(colors[index].r, colors[index].g, colors[index].b), 0.0F);
                // FBX and OBJ hold vertex colours in sRGB, as Blender reads and writes them.
                if (std::exchange(stored, own) != own) {
                    color = toTexel(tint * (m_format == "dae" ? own : glm::convertSRGBToLinear(own)));
                }
                vertex.color = color;
            }
        }
        std::vector<std::uint32_t> indices;
        indices.reserve(std::size_t{3} * source.mNumFaces);
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices == 3) {
                indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
            }
        }
        if (m_reading == SceneReading::Rigged) {
            return unwelded(vertices, assimpWeightsOf(source), indices, source.mNormals != nullptr);
        }
        return {(source.mNormals != nullptr ? welded : weldedFlat)(vertices, std::move(indices))};
    }

    const aiScene& m_scene;
    SceneReading m_reading;
    std::string m_format;
    std::string m_folder;
    SourceScene m_result;
    std::map<std::string, SourceTexture> m_textures;
};

bool hasOnlyNumbers(const aiMesh* mesh) {
    return std::ranges::all_of(std::span(mesh->mVertices, mesh->mNumVertices),
                               [](const aiVector3D& vertex) { return std::isfinite(vertex.Length()); });
}

/// Takes the clips out of the scene, since Assimp's check refuses a whole file for one key that lies past its take's
/// end.
std::vector<std::unique_ptr<aiAnimation>> takeAnimations(const aiScene& scene) {
    auto& owner = const_cast<aiScene&>(scene);
    std::vector<std::unique_ptr<aiAnimation>> animations(owner.mAnimations, owner.mAnimations + owner.mNumAnimations);
    delete[] std::exchange(owner.mAnimations, nullptr);
    owner.mNumAnimations = 0;
    return animations;
}

QByteArray tailOf(const std::string& path) {
    constexpr qint64 length = 4096;
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(file.size() - length, 0)) ? file.readAll() : "";
}

/// An OBJ has no mark for its end, so this tells only a last line that stops among the vertices or inside a face.
bool isObjCutShort(const QByteArray& tail) {
    const QList<QByteArray> words = tail.mid(tail.lastIndexOf('\n') + 1).simplified().split(' ');
    if (tail.endsWith('\r') || words.front() != "f") {
        return !tail.endsWith('\r') && (words.front() == "v" || words.front() == "vt" || words.front() == "vn");
    }
    const bool hasComment = tail.lastIndexOf('#') > tail.lastIndexOf('\n');
    // A space promises another corner, unless the file's other faces end with one too.
    const qsizetype faceBefore = tail.left(tail.lastIndexOf('\n')).lastIndexOf("\nf ");
    const QByteArray lineBefore = tail.mid(faceBefore + 1).split('\n').front();
    const bool awaitsCorner =
        tail.endsWith(' ') && faceBefore >= 0 && !lineBefore.endsWith(' ') && !lineBefore.endsWith(" \r");
    return !hasComment && (awaitsCorner || words.size() < 4 || words.back().count('/') != words[1].count('/') ||
                           words.back().endsWith('/') != words[1].endsWith('/'));
}

/// For an FBX or a DAE: whether it begins as one, and does not end as one.
bool lacksItsEnd(const std::string& path) {
    constexpr int signatureWithinBytes = 1000;
    const std::string head = headOf(path, signatureWithinBytes);
    const QByteArray tail = tailOf(path);
    if (head.starts_with("Kaydara FBX Binary")) {
        return !tail.contains("\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b");
    }
    return head.starts_with("; FBX") ? !tail.contains("\n}") || !tail.trimmed().endsWith('}')
                                     : head.find("<COLLADA") != std::string::npos && !tail.contains("</COLLADA>");
}

} // namespace

Result<SourceScene> readAssimpScene(const std::string& path, SceneReading reading) {
    const std::string format = extensionOf(path);
    if (format == "obj" && isObjCutShort(tailOf(path))) {
        return fail("is cut short: its last line is unfinished");
    }
    const std::string whole = absolutePath(path);
    Assimp::Importer importer;
    // The importer takes ownership.
    auto* files = new AssimpFiles(folderOf(whole));
    importer.SetIOHandler(files);
    // Assimp would otherwise invent a mesh for a file that has only empty nodes.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const bool isRigged = reading == SceneReading::Rigged;
    const aiScene* scene = importer.ReadFile(whole, isRigged ? 0 : unsigned{aiProcess_ValidateDataStructure});
    std::vector<std::unique_ptr<aiAnimation>> animations;
    if (isRigged && scene != nullptr) {
        animations = takeAnimations(*scene);
        scene = importer.ApplyPostProcessing(aiProcess_ValidateDataStructure);
    }
    if (scene != nullptr && !std::ranges::all_of(std::span(scene->mMeshes, scene->mNumMeshes), hasOnlyNumbers)) {
        return fail("some of its coordinates are not numbers");
    }
    // Assimp's other steps take several times as long as `welded`.
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr || (scene->mNumMeshes == 0 && animations.empty())) {
        const QString cause = QString(importer.GetErrorString()).simplified();
        return fail(lacksItsEnd(path)  ? "is cut short"
                    : scene != nullptr ? "holds no triangles"
                                       : "cannot be read as a model: " + cause.toStdString());
    }
    SourceScene converted = AssimpConverter(*scene, whole, reading).convert();
    if (isRigged) {
        addAssimpRig(*scene, animations, converted);
    }
    converted.sideFiles = files->materialFiles();
    converted.materialFiles = files->checkMaterials(*scene);
    return converted;
}

} // namespace grandstand
