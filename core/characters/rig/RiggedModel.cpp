#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

glm::mat4 JointTransform::matrix() const {
    glm::mat4 result = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis) {
        result[axis] *= scale[axis];
    }
    result[3] = {translation, 1};
    return result;
}

JointPose AnimationClip::at(double time) const {
    const double frame = std::clamp(time * clipFramesPerSecond, 0.0, static_cast<double>(frames.size() - 1));
    const auto before = static_cast<std::size_t>(frame);
    return blended(frames[before], frames[std::min(before + 1, frames.size() - 1)],
                   static_cast<float>(glm::fract(frame)));
}

JointPose restPoseOf(std::span<const Joint> joints) {
    JointPose pose(joints.size());
    std::ranges::transform(joints, pose.begin(), &Joint::rest);
    return pose;
}

JointPose blended(const JointPose& from, const JointPose& to, float share) {
    JointPose pose(from.size());
    std::ranges::transform(from, to, pose.begin(), [share](const JointTransform& first, const JointTransform& second) {
        return JointTransform{glm::mix(first.translation, second.translation, share),
                              glm::normalize(glm::slerp(first.rotation, second.rotation, share)),
                              glm::mix(first.scale, second.scale, share)};
    });
    return pose;
}

std::vector<glm::mat4> jointMatricesOf(std::span<const Joint> joints, const JointPose& pose) {
    std::vector<glm::mat4> matrices(joints.size());
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const int parent = joints[joint].parent;
        matrices[joint] = parent < 0 ? pose[joint].matrix() : matrices[parent] * pose[joint].matrix();
    }
    return matrices;
}

std::vector<glm::mat4> skinMatricesOf(std::span<const Joint> joints, const JointPose& pose) {
    std::vector<glm::mat4> matrices = jointMatricesOf(joints, pose);
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        matrices[joint] *= joints[joint].inverseBind;
    }
    return matrices;
}

RiggedVertex skinned(const RiggedVertex& vertex, std::span<const glm::mat4> skinMatrices) {
    glm::mat4 matrix(0);
    for (int influence = 0; influence < 4 && vertex.weights[influence] > 0; ++influence) {
        matrix += skinMatrices[vertex.joints[influence]] * vertex.weights[influence];
    }
    RiggedVertex posed = vertex;
    posed.position = matrix * glm::vec4(vertex.position, 1);
    posed.normal = unitOr(matrix * glm::vec4(vertex.normal, 0), worldUp);
    return posed;
}

bool isUnder(std::span<const Joint> joints, int joint, int ancestor) {
    while (joint > ancestor && joint >= 0) {
        joint = joints[joint].parent;
    }
    return joint == ancestor && joint >= 0;
}

int commonAncestorOf(std::span<const Joint> joints, int first, int second) {
    while (first != second) {
        int& later = first > second ? first : second;
        later = joints[later].parent;
    }
    return first;
}

} // namespace grandstand
