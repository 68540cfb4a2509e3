#pragma once

#include "core/base/Mesh.h"

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/gtc/quaternion.hpp>

#include <span>

// A skinned model and its clips, in the same terms for every file format and for the built-in people.

namespace grandstand {

/// Vertex colours are linear. Raised to one over this, they multiply an sRGB texture.
inline constexpr float vertexGamma = 2.2F;

/// Of a joint, in its parent's space. It scales, turns and then moves.
struct JointTransform {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    glm::mat4 matrix() const;
};

/// A transform for each joint of a model.
using JointPose = std::vector<JointTransform>;

struct Joint {
    std::string name;
    /// An earlier joint. Only the first joint has none, and is -1.
    int parent = -1;
    JointTransform rest;
    /// From the vertices' space to this joint's.
    glm::mat4 inverseBind{1};
};

struct RiggedVertex : Vertex {
    glm::u16vec4 joints{0};
    /// They sum to 1, and the greatest is first. A rigid part follows one joint.
    glm::vec4 weights{1, 0, 0, 0};
    /// Whether its `uv` moves on to the face that a clip shows. See `Character::faceStep`.
    bool isFace = false;
};

/// Triangles of one material, drawn from both sides. The parts of one object share its name.
struct RiggedPart {
    std::string name;
    int material = 0;
    std::vector<RiggedVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Its plain colour is in the vertices.
struct RiggedMaterial {
    std::string name;
    /// Repeats. May be null.
    Shared<Image> texture;
    /// Whether what is under half opaque is cut out. Otherwise alpha does not count.
    bool isCutout = false;
};

inline constexpr int clipFramesPerSecond = 30;

struct AnimationClip {
    std::string name;
    /// At least one. They are `clipFramesPerSecond` a second, from the clip's start to its end.
    std::vector<JointPose> frames;

    double seconds() const { return static_cast<double>(frames.size() - 1) / clipFramesPerSecond; }
    /// Before the start it is the first frame, and after the end the last.
    JointPose at(double time) const;
};

struct RiggedModel {
    /// Never empty. No clip moves the first, which places the whole model.
    std::vector<Joint> joints;
    std::vector<RiggedPart> parts;
    std::vector<RiggedMaterial> materials;
    /// No two have the same name.
    std::vector<AnimationClip> clips;
};

JointPose restPoseOf(std::span<const Joint> joints);

/// Turns each joint by the shorter way.
JointPose blended(const JointPose& from, const JointPose& to, float share);

/// From each joint's space to the model's.
std::vector<glm::mat4> jointMatricesOf(std::span<const Joint> joints, const JointPose& pose);

/// What each joint does to the vertices that follow it.
std::vector<glm::mat4> skinMatricesOf(std::span<const Joint> joints, const JointPose& pose);

/// The vertex with its position and its normal in the pose of `skinMatrices`.
RiggedVertex skinned(const RiggedVertex& vertex, std::span<const glm::mat4> skinMatrices);

/// Whether `joint` is `ancestor` or hangs from it.
bool isUnder(std::span<const Joint> joints, int joint, int ancestor);

/// The last joint that both are under.
int commonAncestorOf(std::span<const Joint> joints, int first, int second);

} // namespace grandstand
