#pragma once

#include "core/characters/rig/RiggedModel.h"

// The skins and clips that a model's file holds, in the same terms for every format.

namespace grandstand {

/// The joints of its skin that move a vertex most.
struct SourceWeights {
    std::array<std::uint32_t, 4> joints{};
    /// The greatest is first. They need not sum to 1, and may all be 0.
    glm::vec4 weights{0};

    /// Keeps the four greatest.
    void add(std::uint32_t joint, float weight);
};

struct SourceSkin {
    /// For each joint, its place among the scene's nodes.
    std::vector<int> nodes;
    /// From the mesh's space to each joint's.
    std::vector<glm::mat4> inverseBinds;
};

/// As in glTF.
enum class KeyInterpolation { Step, Linear, CubicSpline };

/// Of a vector, or of a quaternion with W last.
struct KeyCurve {
    /// In seconds, in rising order. Empty where nothing is animated.
    std::vector<float> times;
    /// One for each time or, for a spline, three: the tangent before it, the value and the tangent after it.
    std::vector<glm::vec4> values;
    KeyInterpolation interpolation = KeyInterpolation::Linear;
};

struct KeyedTransform {
    /// Stands for the curves that are empty.
    JointTransform still;
    KeyCurve translation;
    KeyCurve rotation;
    KeyCurve scale;

    JointTransform at(double time) const;
};

/// What a clip does to one node.
struct SourceTrack {
    int node = 0;
    /// Their product takes the place of the node's own transform. There are several where an FBX has pivots.
    std::vector<KeyedTransform> factors;

    JointTransform at(double time) const;
};

struct SourceClip {
    std::string name;
    /// In the seconds of its curves.
    double start = 0;
    double end = 0;
    std::vector<SourceTrack> tracks;
};

/// Any shear is lost.
JointTransform decomposedTransform(const glm::mat4& matrix);

} // namespace grandstand
