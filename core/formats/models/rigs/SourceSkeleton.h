#pragma once

#include "core/formats/models/import/SourceScene.h"

namespace grandstand {

/// The joints that are made of a scene's nodes.
struct SourceSkeleton {
    /// Each is at rest as its node stands, and has no inverse bind matrix yet.
    std::vector<Joint> joints;
    /// For each node, the joint that it is or else follows.
    std::vector<int> jointOfNode;
    /// For each node, from its space to that joint's.
    std::vector<glm::mat4> offsets;
    /// For each node, whether it is that joint.
    std::vector<bool> isJoint;
};

/// With `usesNodes`, each node is a joint unless it is a pivot, or a mesh that carries nothing and has no motion of its
/// own. Without, there is only the added first joint.
SourceSkeleton skeletonOf(const SourceScene& scene, bool usesNodes);

std::size_t frameCountOf(const SourceClip& clip);

std::vector<JointPose> sampledFrames(const SourceClip& clip, const SourceSkeleton& skeleton);

/// Puts the joints at rest in the pose in which their skins were bound, where the file's nodes stand in another.
void restInBindPose(const SourceScene& scene, SourceSkeleton& skeleton);

} // namespace grandstand
