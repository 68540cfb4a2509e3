#pragma once

#include "core/characters/motion/RigidMove.h"
#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// The same bone on `side`. `left` is one of the left arm or leg.
HumanoidBone onSide(int side, HumanoidBone left);

/// A pose of a humanoid that owes nothing to its joints' axes, or to which hangs from which.
struct BoneMoves {
    std::array<RigidMove, humanoidBoneNames.size()> bones;
    /// Joints such as fingers, each with a further turn about itself, in the axes of the model at rest.
    std::vector<std::pair<int, glm::quat>> bends;

    RigidMove& operator[](HumanoidBone bone) { return bones[static_cast<std::size_t>(bone)]; }
    const RigidMove& operator[](HumanoidBone bone) const { return bones[static_cast<std::size_t>(bone)]; }
};

/// Turns `BoneMoves` into the poses of one humanoid's joints.
class HumanoidSkeleton {
public:
    HumanoidSkeleton(std::span<const Joint> joints, const HumanoidMap& humanoid);

    bool has(HumanoidBone bone) const { return m_humanoid[bone] >= 0; }
    glm::vec3 restOf(int joint) const { return m_places[joint]; }
    /// It must have the bone.
    glm::vec3 restOf(HumanoidBone bone) const { return m_places[m_humanoid[bone]]; }
    /// The bone with which a joint moves: the nearest that it hangs from or, failing that, the nearest in space.
    HumanoidBone leaderOf(int joint) const { return m_leaders[joint]; }
    bool isLowerBody(int joint) const;

    JointPose poseOf(const BoneMoves& moves) const;

private:
    HumanoidBone nearestBone(glm::vec3 point) const;

    std::span<const Joint> m_joints;
    HumanoidMap m_humanoid;
    std::vector<glm::vec3> m_places;
    /// From the model's space to that of each joint's parent, at rest.
    std::vector<glm::mat4> m_toParents;
    std::vector<HumanoidBone> m_leaders;
};

} // namespace grandstand
