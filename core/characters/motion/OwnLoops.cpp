#include "core/characters/motion/OwnLoops.h"

#include "core/characters/motion/RigidMove.h"

namespace grandstand {
namespace {

/// In metres. A clip that strays further from its place, and comes back, is reined in.
constexpr float farthestStray = 0.15F;

/// The nearest joint from which all hang that move the skin.
int commonJointOf(const RiggedModel& model) {
    int common = -1;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            common = common < 0 ? vertex.joints.x : commonAncestorOf(model.joints, common, vertex.joints.x);
        }
    }
    return std::max(common, 0);
}

/// Takes `share` of the difference between a clip's last pose and its first out of `pose`. A clip that loops by
/// itself so stays as it is.
JointPose fadedToStart(JointPose pose, const JointPose& first, const JointPose& last, float share) {
    for (std::size_t joint = 0; joint < pose.size() && share > 0; ++joint) {
        const glm::quat gap = glm::conjugate(last[joint].rotation) * first[joint].rotation;
        pose[joint].translation += share * (first[joint].translation - last[joint].translation);
        pose[joint].rotation = glm::normalize(pose[joint].rotation * glm::slerp(glm::quat(1, 0, 0, 0), gap, share));
        pose[joint].scale += share * (first[joint].scale - last[joint].scale);
    }
    return pose;
}

void moveWhole(JointPose& pose, const RigidMove& move) {
    pose.front().translation = move * pose.front().translation;
    pose.front().rotation = move.turn * pose.front().rotation;
}

} // namespace

int framesOfOwnLoop(double seconds) {
    constexpr double mostPerSecond = 24;
    constexpr int most = 96;
    return seconds > 0 ? std::clamp(2 * static_cast<int>(seconds * mostPerSecond / 2), 2, most) : 1;
}

OwnLoops::OwnLoops(const Character& character, glm::vec3 place)
    : m_joints(character.model.joints), m_humanoid(character.humanoid),
      m_rest(jointMatricesOf(m_joints, restPoseOf(m_joints))),
      m_carrier(m_humanoid.isHumanoid() ? m_humanoid[HumanoidBone::Hips] : commonJointOf(character.model)),
      m_looker(m_humanoid.isHumanoid() ? m_humanoid[HumanoidBone::Head] : m_carrier), m_place(place) {}

OwnLoops::Whereabouts OwnLoops::whereaboutsOf(int joint, const JointPose& pose) const {
    glm::mat4 matrix(1);
    for (int each = joint; each >= 0; each = m_joints[each].parent) {
        matrix = pose[each].matrix() * matrix;
    }
    // The side to side axis, which bowing leaves alone.
    const glm::mat3 rest(m_rest[joint]);
    const glm::vec3 left = glm::determinant(rest) != 0 ? glm::mat3(matrix) * glm::inverse(rest)[0] : glm::vec3(1, 0, 0);
    return {inPlan(matrix[3]), std::atan2(-left.z, left.x)};
}

std::vector<JointPose> OwnLoops::loopOf(const AnimationClip& clip, double from, double to, int frames,
                                        int cycles) const {
    const JointPose first = clip.at(from);
    const JointPose last = clip.at(to);
    const Whereabouts start = whereaboutsOf(m_carrier, first);
    const Whereabouts end = whereaboutsOf(m_carrier, last);
    const auto fade = static_cast<float>(std::min(0.4, 0.6 / std::max(to - from, 0.01)));

    // Where each frame belongs once steady travel and turning are gone.
    std::vector<JointPose> poses;
    std::vector<Whereabouts> path;
    glm::vec2 middle(0);
    glm::vec3 looking(0);
    for (int frame = 0; frame < frames; ++frame) {
        const float share = static_cast<float>(frame * cycles % frames) / static_cast<float>(frames);
        const JointPose pose = clip.at(glm::mix(from, to, static_cast<double>(share)));
        const Whereabouts now = whereaboutsOf(m_carrier, pose);
        const float turned = share * wrapAngle(end.yaw - start.yaw);
        path.push_back({now.place - share * (end.place - start.place), now.yaw - turned});
        middle += path.back().place / static_cast<float>(frames);
        looking += facing(whereaboutsOf(m_looker, pose).yaw - turned);
        poses.push_back(fadedToStart(pose, first, last, glm::smoothstep(1 - fade, 1.0F, share)));
    }
    float stray = farthestStray;
    for (const Whereabouts& each : path) {
        stray = std::max(stray, glm::distance(each.place, middle));
    }
    const glm::vec3 home = atHeight(inPlan(m_rest[m_carrier][3]), 0) + m_place;
    const glm::quat toFront = glm::angleAxis(-yawOf(looking), worldUp);
    for (int frame = 0; frame < frames; ++frame) {
        const Whereabouts now = whereaboutsOf(m_carrier, poses[frame]);
        const glm::vec3 aside = toFront * atHeight(path[frame].place - middle, 0) * (farthestStray / stray);
        moveWhole(poses[frame], RigidMove::taking(atHeight(now.place, 0), home + aside,
                                                  toFront * glm::angleAxis(path[frame].yaw - now.yaw, worldUp)));
    }
    return poses;
}

void OwnLoops::beginAtPeak(std::vector<JointPose>& frames) const {
    using enum HumanoidBone;
    std::vector<float> heights;
    for (const JointPose& frame : frames) {
        const std::vector<glm::mat4> pose = jointMatricesOf(m_joints, frame);
        float& height = heights.emplace_back(0);
        for (const HumanoidBone bone : {LeftForearm, LeftHand, RightForearm, RightHand}) {
            height += m_humanoid[bone] < 0 ? 0 : pose[m_humanoid[bone]][3].y - pose[m_looker][3].y;
        }
    }
    std::ranges::rotate(frames, frames.begin() + (std::ranges::max_element(heights) - heights.begin()));
}

bool OwnLoops::crouches(std::span<const JointPose> frames) const {
    constexpr float mostMetresDown = 0.035F;
    const int left = m_humanoid[HumanoidBone::LeftThigh];
    const int right = m_humanoid[HumanoidBone::RightThigh];
    float drops = 0;
    for (const JointPose& frame : frames) {
        const std::vector<glm::mat4> pose = jointMatricesOf(m_joints, frame);
        drops += m_place.y + (m_rest[left][3].y - pose[left][3].y + m_rest[right][3].y - pose[right][3].y) / 2;
    }
    return drops > mostMetresDown * static_cast<float>(frames.size());
}

void OwnLoops::straighten(std::vector<JointPose>& frames) const {
    const auto trunkIn = [&](const std::vector<glm::mat4>& pose) {
        return glm::vec3(pose[m_looker][3] - pose[m_carrier][3]);
    };
    const auto leanOf = [](glm::vec3 trunk) { return std::atan2(trunk.z, trunk.y); };
    glm::vec3 trunk(0);
    glm::vec3 hips(0);
    for (const JointPose& frame : frames) {
        const std::vector<glm::mat4> pose = jointMatricesOf(m_joints, frame);
        trunk += trunkIn(pose);
        hips += glm::vec3(pose[m_carrier][3]) / static_cast<float>(frames.size());
    }
    for (JointPose& frame : frames) {
        moveWhole(frame, RigidMove::about(hips, pitchedBy(leanOf(trunkIn(m_rest)) - leanOf(trunk))));
    }
}

} // namespace grandstand
