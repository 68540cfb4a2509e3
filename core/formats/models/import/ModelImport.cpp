#include "core/formats/models/import/ModelImport.h"

#include "core/base/Text.h"
#include "core/formats/files/Paths.h"
#include "core/formats/models/import/ModelLimits.h"
#include "core/formats/models/import/ModelTextures.h"
#include "core/formats/models/import/SkippedObjects.h"
#include "core/formats/models/import/SourceFile.h"
#include "core/formats/models/import/TextureWrapping.h"
#include "core/formats/models/import/Transparency.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <map>

namespace grandstand {
namespace {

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
        : m_scene(std::move(scene)), m_textures(std::move(folder), located), m_uses(m_scene.meshes.size()),
          m_pieces(m_scene.meshes.size()) {}

    Result<ImportedModel> assemble(ModelContents contents) {
        for (SourceNode& node : m_scene.nodes) {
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
            addPartsOf(m_scene.materials[material], meshes);
        }
    }

    /// A part for each opacity that the material's triangles have, with room for all their instances.
    void addPartsOf(const SourceMaterial& material, const std::vector<std::size_t>& indices) {
        const MaterialImages images = m_textures.imagesOf(material);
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
        m_result.isRigged = m_scene.hasSkins;
        static_cast<ModelFiles&>(m_result) = m_textures.filesOf(m_scene, m_result.notes);
    }

    SourceScene m_scene;
    ModelTextures m_textures;
    /// For each source mesh, the instances that are still to be added, and its pieces.
    std::vector<std::size_t> m_uses;
    std::vector<std::vector<MeshPiece>> m_pieces;
    ImportedModel m_result;
};

} // namespace

Result<ImportedModel> importModel(const std::string& path) {
    return importModel(path, {});
}

Result<ImportedModel> importModel(const std::string& path, const List<LocatedTexture>& located,
                                  ModelContents contents) {
    return readSourceScene(path, SceneReading::Still)
        .and_then([&](SourceScene&& scene) {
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
