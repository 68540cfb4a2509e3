#include "core/formats/models/rigs/SourceSkeleton.h"

#include "core/characters/rig/UniqueNames.h"

#include <map>
#include <optional>

namespace grandstand {
namespace {

/// For each node, whether it must be a joint if any is.
std::vector<bool> nodesThatAreJoints(const SourceScene& scene) {
    std::vector<bool> marks(scene.nodes.size());
    for (const SourceClip& clip : scene.clips) {
        for (const SourceTrack& track : clip.tracks) {
            // A skinned mesh goes where its bones go, whatever its own node does.
            marks[track.node] = std::ranges::count(scene.nodes[track.node].skins, -1) > 0;
        }
    }
    for (const SourceSkin& skin : scene.skins) {
        for (const int node : skin.nodes) {
            marks[node] = true;
        }
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const SourceNode& node = scene.nodes[index];
        // Without a skin, the meshes may be the limbs.
        if (node.meshes.empty() || scene.skins.empty()) {
            marks[index] = true;
        }
        if (node.parent >= 0) {
            marks[node.parent] = true;
        }
    }
    return marks;
}

/// Whether the joints in `bound` stand otherwise than `matrices` have them, and at the same size. If they differ in
/// size, or all by one turn, it is a mesh's node that has been changed since it was bound.
bool isAnotherPose(const std::map<int, glm::mat4>& bound, std::span<const glm::mat4> matrices) {
    constexpr float withinADegree = 0.99996F;
    std::optional<glm::quat> first;
    bool differs = false;
    for (const auto& [joint, matrix] : bound) {
        const JointTransform change = decomposedTransform(matrix * glm::inverse(matrices[joint]));
        const float growth = change.scale.x * change.scale.y * change.scale.z;
        if (const bool isAlike = growth > 0.5F && growth < 2; !isAlike) {
            return false;
        }
        first = first.value_or(change.rotation);
        differs = differs || std::abs(glm::dot(*first, change.rotation)) < withinADegree;
    }
    return differs;
}

} // namespace

SourceSkeleton skeletonOf(const SourceScene& scene, bool usesNodes) {
    const glm::mat4 toMetres =
        placement(glm::vec3(0), static_cast<float>(glm::radians(scene.yaw)), static_cast<float>(scene.metresPerUnit));
    SourceSkeleton skeleton{.joints = {{"(model)", -1, decomposedTransform(toMetres * standingUp(scene.up))}},
                            .isJoint = nodesThatAreJoints(scene)};
    UniqueNames names;
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const SourceNode& node = scene.nodes[index];
        const int above = node.parent < 0 ? 0 : skeleton.jointOfNode[node.parent];
        skeleton.isJoint[index] = skeleton.isJoint[index] && usesNodes && !node.isPivot;
        if (skeleton.isJoint[index]) {
            skeleton.jointOfNode.push_back(static_cast<int>(skeleton.joints.size()));
            skeleton.offsets.emplace_back(1);
            skeleton.joints.push_back({names.take(node.name), above, node.local});
        } else {
            skeleton.jointOfNode.push_back(above);
            skeleton.offsets.push_back((node.parent < 0 ? glm::mat4(1) : skeleton.offsets[node.parent]) *
                                       node.local.matrix());
        }
    }
    return skeleton;
}

std::size_t frameCountOf(const SourceClip& clip) {
    return static_cast<std::size_t>(std::lround((clip.end - clip.start) * clipFramesPerSecond)) + 1;
}

std::vector<JointPose> sampledFrames(const SourceClip& clip, const SourceSkeleton& skeleton) {
    std::vector<JointPose> frames(frameCountOf(clip), restPoseOf(skeleton.joints));
    for (const SourceTrack& track : clip.tracks) {
        for (std::size_t frame = 0; frame < frames.size() && skeleton.isJoint[track.node]; ++frame) {
            // The last is the very end, so that a loop closes whatever the file's own rate.
            const double time =
                frame + 1 == frames.size() ? clip.end : clip.start + static_cast<double>(frame) / clipFramesPerSecond;
            frames[frame][skeleton.jointOfNode[track.node]] = track.at(time);
        }
    }
    return frames;
}

void restInBindPose(const SourceScene& scene, SourceSkeleton& skeleton) {
    std::vector<glm::mat4> matrices = jointMatricesOf(skeleton.joints, restPoseOf(skeleton.joints));
    std::map<int, glm::mat4> bound;
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const SourceNode& node = scene.nodes[index];
        const glm::mat4 mesh = matrices[skeleton.jointOfNode[index]] * skeleton.offsets[index] * node.meshTransform;
        for (const int skin : node.skins) {
            for (std::size_t place = 0; skin >= 0 && place < scene.skins[skin].nodes.size(); ++place) {
                bound.try_emplace(skeleton.jointOfNode[scene.skins[skin].nodes[place]],
                                  mesh * glm::inverse(scene.skins[skin].inverseBinds[place]));
            }
        }
    }
    if (!isAnotherPose(bound, matrices)) {
        return;
    }
    for (int index = 1; index < std::ssize(skeleton.joints); ++index) {
        Joint& joint = skeleton.joints[index];
        if (bound.contains(index)) {
            joint.rest = decomposedTransform(glm::inverse(matrices[joint.parent]) * bound[index]);
        }
        matrices[index] = matrices[joint.parent] * joint.rest.matrix();
    }
}

} // namespace grandstand
