#include "core/formats/models/import/ModelImport.h"

#include "core/art/SurfaceTextures.h"
#include "core/base/Id.h"
#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/SharedImages.h"
#include "core/formats/models/import/AssimpScene.h"
#include "core/formats/models/import/GltfScene.h"
#include "core/formats/models/import/ModelLimits.h"
#include "core/formats/models/import/SkippedObjects.h"
#include "core/formats/models/import/TextureSearch.h"
#include "core/formats/models/import/TextureWrapping.h"
#include "core/formats/models/import/Transparency.h"

#include <QFileInfo>
#include <glm/gtc/matrix_inverse.hpp>

#include <map>

namespace grandstand {
namespace {

/// As valid UTF-8 on one line, whatever the file held.
std::string cleanName(const std::string& name) {
    return QString::fromStdString(name).simplified().toStdString();
}

/// Appends `source` where `transform` puts it.
void addInstance(Mesh& mesh, const Mesh& source, const glm::mat4& transform) {
    const glm::dmat3 linear{glm::mat3(transform)};
    const double volume = glm::determinant(linear);
    const glm::mat3 turn = glm::inverseTranspose(linear) * std::cbrt(std::abs(volume));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vertex& vertex : source.vertices) {
        mesh.vertices.push_back({transform * glm::vec4(vertex.position, 1), unitOr(turn * vertex.normal, worldUp),
                                 vertex.uv, vertex.color});
    }
    // A mirror image would otherwise show the backs of its faces.
    const std::size_t swapped = volume < 0 ? 1 : 0;
    for (std::size_t corner = 0; corner < source.indices.size(); corner += 3) {
        for (const std::size_t offset : {std::size_t{0}, 1 + swapped, 2 - swapped}) {
            mesh.indices.push_back(first + source.indices[corner + offset]);
        }
    }
}

/// Makes one model of a scene's nodes.
class ModelAssembler {
public:
    ModelAssembler(SourceScene scene, std::string folder, const List<LocatedTexture>& located)
        : m_scene(std::move(scene)), m_folder(std::move(folder)), m_located(located), m_uses(m_scene.meshes.size()),
          m_pieces(m_scene.meshes.size()) {}

    Result<ImportedModel> assemble(ModelContents contents) {
        for (SourceNode& node : m_scene.nodes) {
            node.name = cleanName(node.name);
            node.omission = contents == ModelContents::Scenery ? node.omission : Omission::None;
        }
        if (contents == ModelContents::Scenery) {
            markOmissions(m_scene.nodes);
        }
        m_result.notes = notesOnOmissions(m_scene.nodes);
        m_result.omitsObjects = !m_result.notes.empty();
        std::erase_if(m_scene.nodes, [](const SourceNode& node) { return node.omission != Omission::None; });
        return countUses().map([&] {
            addParts();
            for (const SourceNode& node : m_scene.nodes) {
                for (const glm::mat4& transform : node.transforms) {
                    addObject(node, transform);
                }
            }
            describeFile();
            return std::move(m_result);
        });
    }

private:
    /// The triangles that a source mesh has in one part.
    struct MeshPiece {
        Mesh mesh;
        std::size_t part = 0;
    };

    Result<> countUses() {
        std::size_t triangles = 0;
        for (const SourceNode& node : m_scene.nodes) {
            for (const std::size_t mesh : node.meshes) {
                m_uses[mesh] += node.transforms.size();
                triangles += node.transforms.size() * m_scene.meshes[mesh].mesh.indices.size() / 3;
            }
        }
        if (triangles > maxModelTriangles) {
            return fail("has " + counted(triangles, "triangle") + ", over the limit of " +
                        formatCount(maxModelTriangles));
        }
        return triangles == 0 ? fail("holds no triangles") : Result<>();
    }

    void addParts() {
        std::map<std::size_t, std::vector<std::size_t>> meshesOfMaterial;
        for (std::size_t index = 0; index < m_scene.meshes.size(); ++index) {
            if (m_uses[index] > 0 && !m_scene.meshes[index].mesh.indices.empty()) {
                meshesOfMaterial[m_scene.meshes[index].material].push_back(index);
            }
        }
        for (const auto& [material, meshes] : meshesOfMaterial) {
            m_scene.materials[material].name = cleanName(m_scene.materials[material].name);
            addPartsOf(m_scene.materials[material], meshes);
        }
    }

    /// A part for each opacity that the material's triangles have, with room for all their instances.
    void addPartsOf(const SourceMaterial& material, const std::vector<std::size_t>& indices) {
        MaterialImages images{imageOf(material.texture), imageOf(material.opacityMap),
                              imageOf(material.transmissionMap)};
        if (!images.color && !material.texture.name.empty()) {
            images.color = sharedImage(drawPlaceholder());
        }
        std::vector<Mesh*> meshes;
        for (const std::size_t index : indices) {
            bakeVertexAlpha(material, images, *meshes.emplace_back(&m_scene.meshes[index].mesh));
        }
        Shared<Image> texture = bakeTextureAlpha(material, images);
        texture = texture ? bakeWrapping(texture, material.wrap, meshes) : nullptr;
        const Image* seeThrough = texture && !isOpaqueAllOver(*texture) ? texture.get() : nullptr;
        std::vector<std::array<Mesh, 3>> split;
        split.reserve(meshes.size());
        for (Mesh* mesh : meshes) {
            split.push_back(splitByOpacity(std::move(*mesh), material, seeThrough));
        }
        for (const Opacity opacity : {Opacity::Opaque, Opacity::Cutout, Opacity::Blended}) {
            std::size_t vertices = 0;
            std::size_t corners = 0;
            for (std::size_t place = 0; const std::size_t index : indices) {
                if (Mesh& mesh = split[place++][static_cast<std::size_t>(opacity)]; !mesh.indices.empty()) {
                    vertices += m_uses[index] * mesh.vertices.size();
                    corners += m_uses[index] * mesh.indices.size();
                    m_pieces[index].push_back({std::move(mesh), m_result.model.parts.size()});
                }
            }
            if (corners > 0) {
                Mesh& mesh = m_result.model.parts.emplace_back(ModelPart{{}, texture, opacity}).mesh;
                mesh.vertices.reserve(vertices);
                mesh.indices.reserve(corners);
            }
        }
    }

    void addObject(const SourceNode& node, const glm::mat4& transform) {
        const std::size_t number = m_result.objects.size();
        Bounds unpivoted;
        for (const std::size_t index : node.meshes) {
            const SourceMesh& source = m_scene.meshes[index];
            for (const auto& [piece, part] : m_pieces[index]) {
                Mesh& mesh = m_result.model.parts[part].mesh;
                m_result.objects.push_back({node.name, m_scene.materials[source.material].name, number, transform[3],
                                            part, static_cast<std::uint32_t>(mesh.indices.size() / 3),
                                            static_cast<std::uint32_t>(piece.indices.size() / 3),
                                            m_scene.materials[source.material].emissive});
                addInstance(mesh, piece, transform);
                for (const Vertex& vertex :
                     std::span(mesh.vertices).last(source.hasPivot ? 0 : piece.vertices.size())) {
                    unpivoted.add(vertex.position);
                }
            }
            if (--m_uses[index] == 0) {
                m_pieces[index].clear();
            }
        }
        for (std::size_t index = number; index < m_result.objects.size() && !unpivoted.empty(); ++index) {
            m_result.objects[index].pivot = atHeight(inPlan(unpivoted.center()), unpivoted.low.y);
        }
    }

    void describeFile() {
        m_result.metresPerUnit = m_scene.metresPerUnit;
        m_result.up = m_scene.up;
        m_result.yaw = m_scene.yaw;
        m_result.sideFiles.insert(m_result.sideFiles.end(), m_scene.sideFiles.begin(), m_scene.sideFiles.end());
        if (!m_scene.materialFiles) {
            m_result.textureErrors.push_back(m_scene.materialFiles.error());
        }
        std::string ignored;
        for (const std::string& name : m_scene.ignoredExtensions) {
            ignored += (ignored.empty() ? "" : ", ") + cleanName(name);
        }
        if (!ignored.empty()) {
            m_result.notes.push_back("Ignored the glTF " + nounFor(m_scene.ignoredExtensions.size(), "extension") +
                                     " " + ignored + ".");
        }
    }

    /// Null where there is none, or it cannot be read.
    Shared<Image> imageOf(const SourceTexture& texture) {
        if (!texture.name.empty() && !m_images.contains(texture.name)) {
            const auto image = loadTexture(texture);
            if (!image) {
                m_result.textureErrors.push_back(image.error());
                m_result.unreadTextures.push_back(fileNameIn(texture.name));
            }
            m_images[texture.name] = image.value_or(nullptr);
        }
        return m_images[texture.name];
    }

    Result<Shared<Image>> loadTexture(const SourceTexture& texture) {
        for (const LocatedTexture& located : m_located) {
            if (located.name == fileNameIn(texture.name) && !located.file.empty()) {
                return loadSharedImage(m_result.sideFiles.emplace_back(located.file));
            }
        }
        if (texture.bytes) {
            return decodeSharedImage(*texture.bytes).map_error(errorIn(texture.name));
        }
        const std::string collected = m_folder + "/" + collectedPathOf(texture.name);
        const NamedFile file = QFileInfo::exists(QString::fromStdString(collected))
                                   ? NamedFile{collected}
                                   : findNamedFile(m_folder, texture.name);
        m_result.textureFiles.push_back({texture.name, file.path, file.isAbsolute});
        return loadSharedImage(m_result.sideFiles.emplace_back(file.path));
    }

    SourceScene m_scene;
    std::string m_folder;
    const List<LocatedTexture>& m_located;
    /// For each source mesh, the instances that are still to be added, and its pieces.
    std::vector<std::size_t> m_uses;
    std::vector<std::vector<MeshPiece>> m_pieces;
    std::map<std::string, Shared<Image>> m_images;
    ImportedModel m_result;
};

bool hasFinitePositions(const Mesh& mesh) {
    return std::ranges::all_of(mesh.vertices,
                               [](const Vertex& vertex) { return std::isfinite(glm::length(vertex.position)); });
}

Result<SourceScene> readSourceScene(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.isFile()) {
        return fail("there is no such file");
    }
    if (!QStringList{"gltf", "glb", "fbx", "obj", "dae"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        return fail("a model must be a .gltf, .glb, .fbx, .obj or .dae file");
    }
    if (file.size() == 0 || file.size() > maxModelBytes) {
        return fail(file.size() == 0 ? "is empty" : "is larger than the limit of 2 GB");
    }
    if (!file.isReadable()) {
        return fail("cannot be read: permission is denied");
    }
    return checkFetched(headOf(path, 100)).and_then([&] {
        return extensionOf(path).starts_with("gl") ? readGltfScene(path) : readAssimpScene(path);
    });
}

} // namespace

std::vector<std::string> textureWarnings(const ImportedModel& model, const std::string& mention) {
    std::vector<std::string> warnings;
    for (std::size_t index = 0; const Error& error : model.textureErrors) {
        const std::string lead = index < model.unreadTextures.size()
                                     ? "The texture " + inQuotes(model.unreadTextures[index++]) + " of " + mention +
                                           " cannot be read, so a placeholder stands in. Put a copy beside the model. "
                                     : "The materials of " + mention + " cannot be read, so grey stands in. ";
        warnings.push_back(lead + error.message + ".");
    }
    return warnings;
}

std::string collectedPathOf(const std::string& textureName) {
    return "collected/" + idFromSeed(seedOf(textureName)) + "/" + fileNameIn(textureName);
}

Result<ImportedModel> importModel(const std::string& path) {
    return importModel(path, {});
}

Result<ImportedModel> importModel(const std::string& path, const List<LocatedTexture>& located,
                                  ModelContents contents) {
    return readSourceScene(path)
        .and_then([&](SourceScene&& scene) -> Result<ImportedModel> {
            if (!std::ranges::all_of(scene.meshes, hasFinitePositions, &SourceMesh::mesh)) {
                return fail("some of its coordinates are not numbers");
            }
            for (SourceMesh& source : scene.meshes) {
                for (Vertex& vertex : source.mesh.vertices) {
                    vertex.uv = std::isfinite(glm::length(vertex.uv)) ? vertex.uv : glm::vec2(0);
                }
            }
            return ModelAssembler(std::move(scene), folderOf(absolutePath(path)), located).assemble(contents);
        })
        .and_then([](ImportedModel&& imported) -> Result<ImportedModel> {
            if (!std::ranges::all_of(imported.model.parts, hasFinitePositions, &ModelPart::mesh)) {
                return fail("some of its transforms are not numbers");
            }
            return std::move(imported);
        })
        .map_error(errorIn(path));
}

} // namespace grandstand
