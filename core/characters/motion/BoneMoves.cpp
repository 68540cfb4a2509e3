#include "core/characters/motion/BoneMoves.h"

#include <optional>

namespace grandstand {
namespace {

constexpr int bonesOfArm = 4;
constexpr int bonesOfLeg = 3;

bool endsChain(HumanoidBone bone) {
    using enum HumanoidBone;
    return bone == Head || bone == LeftHand || bone == RightHand || bone == LeftFoot || bone == RightFoot;
}

/// `turn` is in the model's axes. A mirrored space turns the other way round.
glm::quat inSpace(const glm::mat4& toSpace, glm::quat turn) {
    const glm::vec3 axis(turn.x, turn.y, turn.z);
    const glm::mat3 axes(toSpace);
    const float sine = glm::determinant(axes) < 0 ? -glm::length(axis) : glm::length(axis);
    const glm::vec3 turned = axes * axis;
    const float length = glm::length(turned);
    return {turn.w, length > 0 ? turned * (sine / length) : glm::vec3(0)};
}

} // namespace

HumanoidBone onSide(int side, HumanoidBone left) {
    return static_cast<HumanoidBone>(static_cast<int>(left) +
                                     side * (left < HumanoidBone::LeftThigh ? bonesOfArm : bonesOfLeg));
}

HumanoidSkeleton::HumanoidSkeleton(std::span<const Joint> joints, const HumanoidMap& humanoid)
    : m_joints(joints), m_humanoid(humanoid) {
    const std::vector<glm::mat4> rest = jointMatricesOf(joints, restPoseOf(joints));
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const int parent = joints[joint].parent;
        const bool hasSpace = parent >= 0 && glm::determinant(rest[parent]) != 0;
        m_places.emplace_back(rest[joint][3]);
        m_toParents.push_back(hasSpace ? glm::inverse(rest[parent]) : glm::mat4(1));
    }
    std::vector<std::optional<HumanoidBone>> inherited(joints.size());
    for (std::size_t index = humanoidBoneNames.size(); index-- > 0;) {
        if (const auto bone = static_cast<HumanoidBone>(index); has(bone)) {
            inherited[humanoid[bone]] = bone;
        }
    }
    for (int joint = 0; joint < std::ssize(joints); ++joint) {
        if (!inherited[joint] && joints[joint].parent >= 0) {
            inherited[joint] = inherited[joints[joint].parent];
        }
        if (inherited[joint]) {
            m_leaders.push_back(*inherited[joint]);
        } else {
            const bool carriesHips = isUnder(joints, humanoid[HumanoidBone::Hips], joint);
            m_leaders.push_back(carriesHips ? HumanoidBone::Hips : nearestBone(m_places[joint]));
        }
    }
}

HumanoidBone HumanoidSkeleton::nearestBone(glm::vec3 point) const {
    std::pair nearest(std::numeric_limits<float>::max(), HumanoidBone::Hips);
    for (std::size_t index = 0; index < humanoidBoneNames.size(); ++index) {
        const auto bone = static_cast<HumanoidBone>(index);
        const auto next = static_cast<HumanoidBone>(endsChain(bone) ? index : index + 1);
        if (has(bone)) {
            // Stops short of the next bone, which so wins a joint that lies at its start.
            const glm::vec3 along = has(next) ? 0.95F * (restOf(next) - restOf(bone)) : glm::vec3(0);
            const glm::vec3 offset = point - restOf(bone);
            const float share = glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-9F);
            nearest = std::min(nearest, {glm::distance(offset, along * std::clamp(share, 0.0F, 1.0F)), bone});
        }
    }
    return nearest.second;
}

bool HumanoidSkeleton::isLowerBody(int joint) const {
    return m_leaders[joint] == HumanoidBone::Hips || m_leaders[joint] >= HumanoidBone::LeftThigh;
}

JointPose HumanoidSkeleton::poseOf(const BoneMoves& moves) const {
    JointPose pose = restPoseOf(m_joints);
    for (std::size_t joint = 0; joint < m_joints.size(); ++joint) {
        const int parent = m_joints[joint].parent;
        if (parent >= 0 && m_leaders[parent] == m_leaders[joint]) {
            continue;
        }
        const RigidMove& own = moves[m_leaders[joint]];
        const RigidMove relative = parent < 0 ? own : moves[m_leaders[parent]].inverse() * own;
        pose[joint].translation += glm::mat3(m_toParents[joint]) * (relative * m_places[joint] - m_places[joint]);
        pose[joint].rotation = glm::normalize(inSpace(m_toParents[joint], relative.turn) * pose[joint].rotation);
    }
    for (const auto& [joint, turn] : moves.bends) {
        pose[joint].rotation = glm::normalize(inSpace(m_toParents[joint], turn) * pose[joint].rotation);
    }
    return pose;
}

} // namespace grandstand
