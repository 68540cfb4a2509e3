#include "core/formats/models/import/GltfScene.h"

#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/GltfCompression.h"
#include "core/formats/models/import/GltfExtensions.h"
#include "core/formats/models/import/GltfMaterials.h"
#include "core/formats/models/import/GltfRig.h"
#include "core/formats/models/import/ModelLimits.h"
#include "core/formats/models/import/Welding.h"

#include <glm/gtc/quaternion.hpp>

#include <numeric>
#include <optional>
#include <set>

namespace grandstand {
namespace {

enum class GltfMode { Triangles = 4, Strip, Fan };

std::vector<std::uint32_t> triangleListOf(std::vector<std::uint32_t> corners, GltfMode mode) {
    if (mode == GltfMode::Triangles) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t first = 0; first + 2 < corners.size(); ++first) {
        const std::size_t odd = first % 2;
        const auto [a, b, c] = mode == GltfMode::Fan
                                   ? std::array{corners[0], corners[first + 1], corners[first + 2]}
                                   : std::array{corners[first + odd], corners[first + 1 - odd], corners[first + 2]};
        // Strips are joined by repeating a corner.
        if (a != b && b != c && a != c) {
            list.insert(list.end(), {a, b, c});
        }
    }
    return list;
}

/// `rotation` is a quaternion, with W last.
glm::mat4 composedTransform(glm::vec3 translation, glm::vec4 rotation, glm::vec3 scale) {
    const glm::mat3 turn = glm::mat3_cast(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
    return {glm::vec4(turn[0] * scale.x, 0), glm::vec4(turn[1] * scale.y, 0), glm::vec4(turn[2] * scale.z, 0),
            glm::vec4(translation, 1)};
}

glm::mat4 localTransformOf(const nlohmann::json& node) {
    glm::mat4 matrix =
        composedTransform(gltfVector(node, "translation", glm::vec3(0)),
                          gltfVector(node, "rotation", glm::vec4(0, 0, 0, 1)), gltfVector(node, "scale", glm::vec3(1)));
    for (int index = 0; index < 16 && node.contains("matrix"); ++index) {
        matrix[index / 4][index % 4] = node["matrix"].at(index);
    }
    return matrix;
}

class GltfSceneReader {
public:
    GltfSceneReader(GltfDocument& document, SceneReading reading)
        : m_document(document), m_reading(reading), m_materialReader(document) {}

    SourceScene read() {
        const nlohmann::json& root = m_document.root();
        m_scene.ignoredExtensions = ignoredExtensionsOf(root);
        m_scene.sideFiles = m_document.bufferFiles();
        for (const nlohmann::json& node : gltfMember(root, "nodes")) {
            for (const nlohmann::json& lower : gltfMember(gltfExtension(node, "MSFT_lod"), "ids")) {
                m_lowerLods.insert(lower.get<std::size_t>());
            }
        }
        std::set<std::size_t> tops = m_lowerLods;
        for (const std::size_t index : rootNodes()) {
            tops.erase(index);
            addTree(index);
        }
        // Lower levels are in no scene, and are added only to be listed.
        for (const std::size_t index : tops) {
            addTree(index);
        }
        if (m_reading == SceneReading::Rigged) {
            addGltfRig(m_document, m_fileIndices, m_scene);
        }
        return std::move(m_scene);
    }

private:
    std::vector<std::size_t> rootNodes() const {
        const nlohmann::json& root = m_document.root();
        std::vector<std::size_t> roots;
        if (!gltfMember(root, "scenes").empty()) {
            const auto index = root.value("scene", std::size_t{0});
            return inGltfItem("scene", index, [&] { return m_document.item("scenes", index).value("nodes", roots); });
        }
        std::set<std::size_t> children;
        for (const nlohmann::json& node : gltfMember(root, "nodes")) {
            for (const nlohmann::json& child : gltfMember(node, "children")) {
                children.insert(child.get<std::size_t>());
            }
        }
        for (std::size_t index = 0; index < gltfMember(root, "nodes").size(); ++index) {
            if (!children.contains(index)) {
                roots.push_back(index);
            }
        }
        return roots;
    }

    /// Depth first, with a stack of its own, since a file may nest its nodes to any depth.
    void addTree(std::size_t top) {
        struct Visit {
            std::size_t index;
            int parent;
            glm::mat4 transform;
            std::size_t depth;
        };
        std::vector<Visit> stack{{top, -1, glm::mat4(1), 0}};
        while (!stack.empty()) {
            const Visit visit = stack.back();
            stack.pop_back();
            inGltfItem("node", visit.index, [&] {
                const nlohmann::json& node = m_document.item("nodes", visit.index);
                if (visit.depth >= m_document.root()["nodes"].size()) {
                    throw GltfFault("is its own ancestor");
                }
                const glm::mat4 transform = visit.transform * localTransformOf(node);
                m_scene.nodes.push_back(nodeOf(node, visit.index, visit.parent, transform));
                m_fileIndices.push_back(visit.index);
                const auto children = node.value("children", std::vector<std::size_t>());
                for (auto child = children.rbegin(); child != children.rend(); ++child) {
                    stack.push_back({*child, static_cast<int>(m_scene.nodes.size()) - 1, transform, visit.depth + 1});
                }
            });
        }
    }

    SourceNode nodeOf(const nlohmann::json& node, std::size_t index, int parent, const glm::mat4& transform) {
        SourceNode made{node.value("name", ""), parent};
        const SourceNode* above = parent < 0 ? nullptr : &m_scene.nodes[parent];
        // Quantising tools move a node's mesh to a child with no name.
        if (made.name.empty() && above != nullptr && above->meshes.empty() && m_isQuantized) {
            made.name = above->name;
        }
        made.name = made.name.empty() ? "nodes[" + std::to_string(index) + "]" : made.name;
        made.omission = m_lowerLods.contains(index)                                          ? Omission::LowerLod
                        : !gltfExtension(node, "KHR_node_visibility").value("visible", true) ? Omission::Hidden
                        : above != nullptr                                                   ? above->omission
                                                                                             : Omission::None;
        made.transforms = instancesOf(node, transform);
        if (node.contains("mesh")) {
            made.meshes = meshesOf(node["mesh"]);
            m_scene.hasSkins |= node.contains("skin");
        }
        return made;
    }

    std::vector<glm::mat4> instancesOf(const nlohmann::json& node, const glm::mat4& transform) {
        const nlohmann::json& attributes = gltfMember(gltfExtension(node, "EXT_mesh_gpu_instancing"), "attributes");
        std::map<std::string, GltfArray> arrays;
        for (const auto& entry : attributes.items()) {
            arrays[entry.key()] = m_document.accessor(entry.value());
        }
        const std::size_t count = arrays.empty() ? 1 : arrays.begin()->second.count;
        if (std::ranges::any_of(arrays, [&](const auto& array) { return array.second.count != count; })) {
            throw GltfFault("its instances' attributes differ in length");
        }
        if (m_instanceCount += std::max<std::size_t>(count, 1); m_instanceCount > maxModelObjects) {
            throw GltfFault("takes the model over the limit of " + counted(maxModelObjects, "object"));
        }
        if (arrays.empty()) {
            return {transform};
        }
        std::vector<glm::mat4> transforms;
        for (std::size_t index = 0; index < count; ++index) {
            const auto at = [&](const char* name, glm::vec4 usual) {
                return arrays.contains(name) ? arrays[name].vectorAt(index, usual) : usual;
            };
            transforms.push_back(transform * composedTransform(at("TRANSLATION", glm::vec4(0)),
                                                               glm::normalize(at("ROTATION", {0, 0, 0, 1})),
                                                               at("SCALE", glm::vec4(1))));
        }
        return transforms;
    }

    std::vector<std::size_t> meshesOf(std::size_t index) {
        if (!m_meshes.contains(index)) {
            std::vector<std::size_t>& made = m_meshes[index];
            inGltfItem("mesh", index, [&] {
                const nlohmann::json& mesh = m_document.item("meshes", index);
                for (const nlohmann::json& primitive : mesh.at("primitives")) {
                    const auto mode = static_cast<GltfMode>(primitive.value("mode", 4));
                    if (mode >= GltfMode::Triangles && mode <= GltfMode::Fan &&
                        primitive.at("attributes").contains("POSITION")) {
                        made.push_back(m_scene.meshes.size());
                        m_scene.meshes.push_back(meshOf(primitive, mode, gltfMember(mesh, "weights")));
                    }
                }
            });
        }
        return m_meshes[index];
    }

    /// Its place in `m_materials`, and in the scene's.
    std::size_t materialOf(const nlohmann::json& primitive) {
        const auto index =
            primitive.contains("material") ? std::optional(primitive["material"].get<std::size_t>()) : std::nullopt;
        const auto [known, isNew] = m_materialPlaces.try_emplace(index, m_materials.size());
        if (isNew) {
            m_materials.push_back(index ? m_materialReader.read(*index) : GltfMaterial());
            m_scene.materials.push_back(m_materials.back().source);
        }
        return known->second;
    }

    SourceMesh meshOf(const nlohmann::json& primitive, GltfMode mode, const nlohmann::json& morphWeights) {
        const nlohmann::json& packed = gltfExtension(primitive, "KHR_draco_mesh_compression");
        DracoPrimitive draco = packed.empty()
                                   ? DracoPrimitive()
                                   : decodeDraco(m_document.view(packed.at("bufferView")), packed.at("attributes"));
        const auto attribute = [&](const std::string& name) -> std::optional<GltfArray> {
            if (!primitive["attributes"].contains(name)) {
                return std::nullopt;
            }
            const std::size_t index = primitive["attributes"][name];
            if (!gltfMember(packed, "attributes").contains(name)) {
                return m_document.accessor(index);
            }
            if (!draco.attributes.contains(name)) {
                throw GltfFault("its Draco data lacks " + name);
            }
            draco.attributes[name].isNormalized = inGltfItem(
                "accessor", index, [&] { return m_document.item("accessors", index).value("normalized", false); });
            return draco.attributes[name];
        };
        const std::size_t material = materialOf(primitive);
        const GltfMaterial& look = m_materials[material];
        const GltfArray positions = attribute("POSITION").value();
        const auto normals = attribute("NORMAL");
        const auto uvs = attribute("TEXCOORD_" + std::to_string(look.uvSet));
        const auto colors = attribute("COLOR_0");
        for (const auto& other : {normals, uvs, colors}) {
            if (other && other->count < positions.count) {
                throw GltfFault("its attributes differ in length");
            }
        }
        std::vector<Vertex> vertices(positions.count, {.color = toTexel(look.color)});
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            Vertex& vertex = vertices[index];
            vertex.position = positions.vectorAt(index);
            if (normals) {
                vertex.normal = normals->vectorAt(index);
            }
            if (uvs) {
                vertex.uv = look.uvTransform * glm::vec3(glm::vec2(uvs->vectorAt(index)), 1);
            }
            if (colors) {
                const glm::vec4 color = colors->vectorAt(index, glm::vec4(1));
                vertex.color = toTexel(glm::vec3(color) * look.color, color.a);
            }
        }
        std::vector<std::uint32_t> indices =
            packed.empty() ? triangleListOf(cornersOf(primitive, vertices.size()), mode) : std::move(draco.indices);
        if (std::ranges::any_of(indices, [&](std::uint32_t index) { return index >= vertices.size(); })) {
            throw GltfFault("has an index that is out of range");
        }
        if (m_reading == SceneReading::Rigged) {
            applyGltfMorphs(m_document, primitive, morphWeights, vertices);
            SourceMesh made =
                unwelded(vertices, gltfWeightsOf(attribute, vertices.size()), indices, normals.has_value());
            made.material = material;
            return made;
        }
        return {(normals ? welded : weldedFlat)(vertices, std::move(indices)), material,
                positions.component == GltfComponent::Float};
    }

    std::vector<std::uint32_t> cornersOf(const nlohmann::json& primitive, std::size_t vertexCount) {
        if (!primitive.contains("indices")) {
            std::vector<std::uint32_t> corners(vertexCount);
            std::iota(corners.begin(), corners.end(), 0U);
            return corners;
        }
        const GltfArray stored = m_document.accessor(primitive["indices"]);
        std::vector<std::uint32_t> corners(stored.count);
        for (std::size_t index = 0; index < corners.size(); ++index) {
            corners[index] = stored.indexAt(index);
        }
        return corners;
    }

    GltfDocument& m_document;
    SceneReading m_reading;
    GltfMaterials m_materialReader;
    bool m_isQuantized =
        std::ranges::any_of(gltfMember(m_document.root(), "extensionsUsed"),
                            [](const nlohmann::json& name) { return name == "KHR_mesh_quantization"; });
    SourceScene m_scene;
    /// Of each of the scene's nodes.
    std::vector<std::size_t> m_fileIndices;
    std::vector<GltfMaterial> m_materials;
    /// By the file's own indices.
    std::map<std::optional<std::size_t>, std::size_t> m_materialPlaces;
    std::map<std::size_t, std::vector<std::size_t>> m_meshes;
    std::set<std::size_t> m_lowerLods;
    std::size_t m_instanceCount = 0;
};

} // namespace

Result<SourceScene> readGltfScene(const std::string& path, SceneReading reading) {
    return readFile(path, maxModelBytes).and_then([&](std::string&& bytes) -> Result<SourceScene> {
        try {
            GltfDocument document(std::move(bytes), folderOf(absolutePath(path)));
            return GltfSceneReader(document, reading).read();
        } catch (const GltfFault& fault) {
            return fail(fault.what());
        } catch (const nlohmann::json::exception& fault) {
            return fail(std::string("is damaged: ") + fault.what());
        }
    });
}

} // namespace grandstand
