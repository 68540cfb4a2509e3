#include "core/formats/models/import/AssimpRig.h"

#include <assimp/scene.h>
#include <assimp/version.h>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace grandstand {
namespace {

/// The factors of an FBX node's transform, from its parent's side, as Assimp names them.
constexpr std::array<std::string_view, 11> fbxFactorNames{
    "Translation",          "RotationOffset", "RotationPivot", "PreRotation", "Rotation",           "PostRotation",
    "RotationPivotInverse", "ScalingOffset",  "ScalingPivot",  "Scaling",     "ScalingPivotInverse"};

/// Past the last where there is none of that name.
std::size_t fbxFactorCalled(std::string_view name) {
    return std::ranges::find(fbxFactorNames, name) - fbxFactorNames.begin();
}

/// By their places in `fbxFactorNames`.
using FbxFactors = std::map<std::size_t, KeyedTransform>;

glm::mat4 matrixFromAssimp(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

/// The name of an object, and that of its pivot where it is one.
std::pair<std::string, std::string> objectAndPivotOf(const aiString& whole) {
    const std::string name = whole.C_Str();
    const std::size_t mark = name.find(assimpPivotMark);
    return {name.substr(0, mark), mark == std::string::npos ? "" : name.substr(mark + assimpPivotMark.size())};
}

glm::vec4 keyValueOf(const aiVectorKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z, 0};
}

glm::vec4 keyValueOf(const aiQuatKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
}

template <class Key>
KeyCurve curveOfKeys(const Key* keys, unsigned count, double ticksPerSecond) {
    KeyCurve curve;
    for (const Key& key : std::span(keys, count)) {
        if (const auto time = static_cast<float>(key.mTime / ticksPerSecond);
            std::isfinite(time) && (curve.times.empty() || time >= curve.times.back())) {
            curve.times.push_back(time);
            curve.values.push_back(keyValueOf(key));
        }
    }
    return curve;
}

SourceTrack trackOfFactors(int node, FbxFactors factors) {
    SourceTrack track{node};
    for (auto& factor : factors) {
        track.factors.push_back(std::move(factor.second));
    }
    return track;
}

class AssimpRigReader {
public:
    AssimpRigReader(const aiScene& source, SourceScene& scene) : m_source(source), m_scene(scene) {}

    void read(std::span<const std::unique_ptr<aiAnimation>> animations) {
        foldPivots(*m_source.mRootNode, {}, glm::mat4(1));
        m_scene.nodes.front().local = decomposedTransform(m_scene.nodes.front().transforms.front());
        for (SourceNode& node : m_scene.nodes) {
            for (const std::size_t mesh : node.meshes) {
                node.skins.push_back(addSkin(*m_source.mMeshes[mesh], node));
            }
        }
        for (const auto& animation : animations) {
            addClip(*animation);
        }
    }

private:
    /// Gives each object the product of its pivots, so that files with other pivots have the same joints. Geometric
    /// transforms move only its meshes, so the nodes with which Assimp undoes them count for nothing.
    void foldPivots(const aiNode& node, FbxFactors factors, glm::mat4 geometric) {
        const auto index = static_cast<int>(m_factors.size());
        SourceNode& made = m_scene.nodes[index];
        const auto [object, pivot] = objectAndPivotOf(node.mName);
        const glm::mat4 matrix = matrixFromAssimp(node.mTransformation);
        FbxFactors& own = m_factors.emplace_back();
        made.isPivot = !pivot.empty();
        if (const std::size_t factor = fbxFactorCalled(pivot); factor < fbxFactorNames.size()) {
            factors[factor].still = decomposedTransform(matrix);
        } else if (made.isPivot) {
            geometric *= pivot.ends_with("Inverse") ? glm::mat4(1) : matrix;
        } else {
            if (factors.empty()) {
                const JointTransform whole = decomposedTransform(matrix);
                factors[fbxFactorCalled("Translation")].still.translation = whole.translation;
                factors[fbxFactorCalled("Rotation")].still.rotation = whole.rotation;
                factors[fbxFactorCalled("Scaling")].still.scale = whole.scale;
            }
            own = std::exchange(factors, {});
            made.local = trackOfFactors(index, own).at(0);
            made.meshTransform = std::exchange(geometric, glm::mat4(1));
            // A bone goes before a mesh of the same name.
            int& named = m_nodesByName.try_emplace(object, index).first->second;
            named = made.meshes.empty() && !m_scene.nodes[named].meshes.empty() ? index : named;
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            foldPivots(*child, factors, geometric);
        }
    }

    int addSkin(const aiMesh& mesh, const SourceNode& node) {
        // Later versions put the geometric transform into the bones' matrices.
        const bool lacksGeometric = aiGetVersionMajor() == 5 && aiGetVersionMinor() == 2;
        SourceSkin skin;
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto named = m_nodesByName.find(bone->mName.C_Str());
            skin.nodes.push_back(named != m_nodesByName.end() ? named->second : 0);
            skin.inverseBinds.push_back(matrixFromAssimp(bone->mOffsetMatrix) *
                                        (lacksGeometric ? node.meshTransform : glm::mat4(1)));
        }
        if (skin.nodes.empty()) {
            return -1;
        }
        m_scene.skins.push_back(std::move(skin));
        return static_cast<int>(m_scene.skins.size()) - 1;
    }

    /// A channel on the object itself stands for all its pivots, even where Assimp has made nodes of those. It has the
    /// post-rotation the wrong way round.
    FbxFactors factorsOfWholeChannel(int node, KeyedTransform keyed) const {
        keyed.still = m_scene.nodes[node].local;
        if (const auto post = m_factors[node].find(fbxFactorCalled("PostRotation")); post != m_factors[node].end()) {
            const glm::quat mend = post->second.still.rotation * post->second.still.rotation;
            for (glm::vec4& value : keyed.rotation.values) {
                const glm::quat turn = glm::quat(value.w, value.x, value.y, value.z) * mend;
                value = {turn.x, turn.y, turn.z, turn.w};
            }
        }
        return {{0, std::move(keyed)}};
    }

    void addClip(const aiAnimation& animation) {
        constexpr double usualTicksPerSecond = 25;
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usualTicksPerSecond;
        SourceClip clip{animation.mName.C_Str(), std::numeric_limits<double>::max(), 0};
        std::map<int, FbxFactors> keyed;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const auto [object, pivot] = objectAndPivotOf(channel->mNodeName);
            const auto named = m_nodesByName.find(object);
            if (named == m_nodesByName.end() || named->second == 0) {
                continue;
            }
            KeyedTransform transform{{},
                                     curveOfKeys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                                     curveOfKeys(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                                     curveOfKeys(channel->mScalingKeys, channel->mNumScalingKeys, rate)};
            for (const KeyCurve* curve : {&transform.translation, &transform.rotation, &transform.scale}) {
                if (curve->times.size() > 1) {
                    clip.start = std::min<double>(clip.start, curve->times.front());
                    clip.end = std::max<double>(clip.end, curve->times.back());
                }
            }
            const int node = named->second;
            if (pivot.empty()) {
                keyed[node] = factorsOfWholeChannel(node, std::move(transform));
            } else if (const std::size_t factor = fbxFactorCalled(pivot); factor < fbxFactorNames.size()) {
                keyed.try_emplace(node, m_factors[node]).first->second[factor] = std::move(transform);
            }
        }
        // Keys may lie outside the take.
        clip.end = animation.mDuration > 0 ? std::min(clip.end, animation.mDuration / rate) : clip.end;
        clip.start = std::clamp(clip.start, 0.0, clip.end);
        for (auto& [node, factors] : keyed) {
            clip.tracks.push_back(trackOfFactors(node, std::move(factors)));
        }
        if (!clip.tracks.empty()) {
            m_scene.clips.push_back(std::move(clip));
        }
    }

    const aiScene& m_source;
    SourceScene& m_scene;
    /// For each node. A pivot has none.
    std::vector<FbxFactors> m_factors;
    std::map<std::string, int> m_nodesByName;
};

} // namespace

std::vector<SourceWeights> assimpWeightsOf(const aiMesh& mesh) {
    std::vector<SourceWeights> all(mesh.HasBones() ? mesh.mNumVertices : 0);
    for (std::uint32_t joint = 0; joint < mesh.mNumBones; ++joint) {
        for (const aiVertexWeight& each : std::span(mesh.mBones[joint]->mWeights, mesh.mBones[joint]->mNumWeights)) {
            if (each.mVertexId < all.size()) {
                all[each.mVertexId].add(joint, each.mWeight);
            }
        }
    }
    return all;
}

void addAssimpRig(const aiScene& source, std::span<const std::unique_ptr<aiAnimation>> animations, SourceScene& scene) {
    AssimpRigReader(source, scene).read(animations);
}

} // namespace grandstand
