#include "core/formats/models/import/GltfRig.h"

#include "core/base/Text.h"
#include "core/formats/models/import/GltfMaterials.h"
#include "core/formats/models/import/ModelLimits.h"

namespace grandstand {
namespace {

JointTransform jointTransformOfNode(const nlohmann::json& node) {
    if (node.contains("matrix")) {
        glm::mat4 matrix(1);
        for (int index = 0; index < 16; ++index) {
            matrix[index / 4][index % 4] = node["matrix"].at(index);
        }
        return decomposedTransform(matrix);
    }
    const glm::vec4 turn = gltfVector(node, "rotation", glm::vec4(0, 0, 0, 1));
    return {gltfVector(node, "translation", glm::vec3(0)), glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z)),
            gltfVector(node, "scale", glm::vec3(1))};
}

class GltfRigReader {
public:
    GltfRigReader(GltfDocument& document, SourceScene& scene) : m_document(document), m_scene(scene) {}

    void read(std::span<const std::size_t> fileIndices) {
        for (int place = 0; const std::size_t index : fileIndices) {
            m_places.try_emplace(index, place++);
        }
        for (std::size_t place = 0; const std::size_t index : fileIndices) {
            inGltfItem("node", index, [&] {
                const nlohmann::json& node = m_document.item("nodes", index);
                SourceNode& made = m_scene.nodes[place++];
                made.local = jointTransformOfNode(node);
                made.skins.assign(made.meshes.size(), node.contains("skin") ? skinOf(node["skin"]) : -1);
            });
        }
        for (std::size_t index = 0; index < gltfMember(m_document.root(), "animations").size(); ++index) {
            inGltfItem("animation", index, [&] { addClip(m_document.item("animations", index)); });
        }
    }

private:
    int skinOf(std::size_t index) {
        const auto [known, isNew] = m_skins.try_emplace(index, static_cast<int>(m_scene.skins.size()));
        if (isNew) {
            inGltfItem("skin", index, [&] { addSkin(m_document.item("skins", index)); });
        }
        return known->second;
    }

    void addSkin(const nlohmann::json& skin) {
        SourceSkin& made = m_scene.skins.emplace_back();
        for (const nlohmann::json& joint : skin.at("joints")) {
            const auto place = m_places.find(joint.get<std::size_t>());
            made.nodes.push_back(place != m_places.end() ? place->second
                                                         : throw GltfFault("has a joint that is not in the scene"));
        }
        made.inverseBinds = skin.contains("inverseBindMatrices") ? m_document.matrices(skin["inverseBindMatrices"])
                                                                 : std::vector(made.nodes.size(), glm::mat4(1));
        if (made.inverseBinds.size() < made.nodes.size()) {
            throw GltfFault("has fewer bind matrices than joints");
        }
    }

    KeyCurve curveOf(const nlohmann::json& sampler) {
        const std::string interpolation = sampler.value("interpolation", "LINEAR");
        KeyCurve curve{.interpolation = interpolation == "STEP"          ? KeyInterpolation::Step
                                        : interpolation == "CUBICSPLINE" ? KeyInterpolation::CubicSpline
                                                                         : KeyInterpolation::Linear};
        const GltfArray times = m_document.accessor(sampler.at("input"));
        const GltfArray values = m_document.accessor(sampler.at("output"));
        if (values.count < times.count * (curve.interpolation == KeyInterpolation::CubicSpline ? 3 : 1)) {
            throw GltfFault("has fewer values than times");
        }
        if (m_keyCount += values.count; m_keyCount > maxClipKeys) {
            throw GltfFault("takes the clips over the limit of " + counted(maxClipKeys, "key"));
        }
        for (std::size_t key = 0; key < times.count; ++key) {
            curve.times.push_back(times.vectorAt(key).x);
        }
        for (std::size_t key = 0; key < values.count; ++key) {
            curve.values.push_back(values.vectorAt(key));
        }
        if (!std::ranges::all_of(curve.times, [](float time) { return std::isfinite(time); }) ||
            !std::ranges::is_sorted(curve.times)) {
            throw GltfFault("its times are not in order");
        }
        return curve;
    }

    void addClip(const nlohmann::json& animation) {
        static const std::map<std::string, KeyCurve KeyedTransform::*> curves{
            {"translation", &KeyedTransform::translation},
            {"rotation", &KeyedTransform::rotation},
            {"scale", &KeyedTransform::scale}};
        SourceClip clip{animation.value("name", ""), std::numeric_limits<double>::max(),
                        std::numeric_limits<double>::lowest()};
        std::map<int, KeyedTransform> keyed;
        for (const nlohmann::json& channel : animation.at("channels")) {
            const nlohmann::json& target = channel.at("target");
            const auto member = curves.find(target.value("path", ""));
            const auto place =
                target.contains("node") ? m_places.find(target["node"].get<std::size_t>()) : m_places.end();
            if (member == curves.end() || place == m_places.end()) {
                continue;
            }
            KeyCurve curve = curveOf(animation.at("samplers").at(channel.at("sampler").get<std::size_t>()));
            if (!curve.times.empty()) {
                clip.start = std::min<double>(clip.start, curve.times.front());
                clip.end = std::max<double>(clip.end, curve.times.back());
                const KeyedTransform unkeyed{m_scene.nodes[place->second].local};
                keyed.try_emplace(place->second, unkeyed).first->second.*member->second = std::move(curve);
            }
        }
        for (auto& [node, transform] : keyed) {
            clip.tracks.emplace_back(SourceTrack{node}).factors.push_back(std::move(transform));
        }
        if (!clip.tracks.empty()) {
            m_scene.clips.push_back(std::move(clip));
        }
    }

    GltfDocument& m_document;
    SourceScene& m_scene;
    /// Places in the scene, by the file's own indices.
    std::map<std::size_t, int> m_places;
    std::map<std::size_t, int> m_skins;
    std::size_t m_keyCount = 0;
};

} // namespace

std::vector<SourceWeights> gltfWeightsOf(const GltfAttributes& attribute, std::size_t vertexCount) {
    std::vector<SourceWeights> all;
    for (int set = 0;; ++set) {
        const auto joints = attribute("JOINTS_" + std::to_string(set));
        const auto weights = attribute("WEIGHTS_" + std::to_string(set));
        if (!joints || !weights) {
            return all;
        }
        if (std::min(joints->count, weights->count) < vertexCount) {
            throw GltfFault("its attributes differ in length");
        }
        all.resize(vertexCount);
        for (std::size_t vertex = 0; vertex < vertexCount; ++vertex) {
            const glm::vec4 indices = joints->vectorAt(vertex);
            const glm::vec4 shares = weights->vectorAt(vertex);
            for (int place = 0; place < 4; ++place) {
                if (indices[place] >= 0 && indices[place] <= std::numeric_limits<std::uint16_t>::max()) {
                    all[vertex].add(static_cast<std::uint32_t>(indices[place]), shares[place]);
                }
            }
        }
    }
}

void applyGltfMorphs(GltfDocument& document, const nlohmann::json& primitive, const nlohmann::json& weights,
                     std::span<Vertex> vertices) {
    const nlohmann::json& targets = gltfMember(primitive, "targets");
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
        const float weight = weights.at(target);
        for (const auto& [name, member] : {std::pair("POSITION", &Vertex::position), {"NORMAL", &Vertex::normal}}) {
            const GltfArray moves = weight != 0 && targets.at(target).contains(name)
                                        ? document.accessor(targets[target][name])
                                        : GltfArray();
            for (std::size_t index = 0; index < std::min(moves.count, vertices.size()); ++index) {
                vertices[index].*member += weight * glm::vec3(moves.vectorAt(index));
            }
        }
    }
}

void addGltfRig(GltfDocument& document, std::span<const std::size_t> fileIndices, SourceScene& scene) {
    GltfRigReader(document, scene).read(fileIndices);
}

} // namespace grandstand
