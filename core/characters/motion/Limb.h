#pragma once

#include "core/characters/motion/RigidMove.h"

namespace grandstand {

/// An arm or a leg at rest, as if on the left.
struct Limb {
    /// The shoulder, the elbow and the wrist, or the hip, the knee and the ankle.
    glm::vec3 root{0};
    glm::vec3 middle{0};
    glm::vec3 end{0};
    /// The axis about which the lower bone turns as the limb bends further.
    glm::vec3 hinge{1, 0, 0};
    /// A limb of one piece does not.
    bool bends = true;

    float length() const { return glm::distance(root, middle) + glm::distance(middle, end); }
};

struct LimbMoves {
    RigidMove upper;
    RigidMove lower;
};

/// Two-bone inverse kinematics. The limb starts at `root`, and its middle points towards `pole`, which is a direction.
/// It points at a `target` that it cannot reach.
LimbMoves reachWith(const Limb& limb, glm::vec3 root, glm::vec3 target, glm::vec3 pole);

} // namespace grandstand
