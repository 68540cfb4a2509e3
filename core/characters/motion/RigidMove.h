#pragma once

#include "core/base/Math.h"

#include <glm/gtc/quaternion.hpp>

namespace grandstand {

/// Takes a part of a body from where it rests to where it is posed, in the model's space. It turns and then shifts.
struct RigidMove {
    glm::quat turn{1, 0, 0, 0};
    glm::vec3 shift{0};

    /// The move with this turn that brings `from` to `to`.
    static RigidMove taking(glm::vec3 from, glm::vec3 to, glm::quat turn) { return {turn, to - turn * from}; }
    static RigidMove about(glm::vec3 pivot, glm::quat turn) { return taking(pivot, pivot, turn); }

    glm::vec3 operator*(glm::vec3 point) const { return turn * point + shift; }
    RigidMove operator*(const RigidMove& first) const { return {turn * first.turn, *this * first.shift}; }
    RigidMove inverse() const { return taking(shift, glm::vec3(0), glm::conjugate(turn)); }
};

/// Limbs are measured and posed as if they were on the left, which is +X. These lead to and from the limb's own side.
inline constexpr int leftSide = 0;
inline constexpr int rightSide = 1;

inline glm::vec3 onSide(int side, glm::vec3 point) {
    return side == leftSide ? point : glm::vec3(-point.x, point.y, point.z);
}

inline glm::quat onSide(int side, glm::quat turn) {
    return side == leftSide ? turn : glm::quat(turn.w, turn.x, -turn.y, -turn.z);
}

inline RigidMove onSide(int side, const RigidMove& move) {
    return {onSide(side, move.turn), onSide(side, move.shift)};
}

/// Takes +X to `along`, and +Y as near to `up` as it can.
inline glm::quat frameAlong(glm::vec3 along, glm::vec3 up) {
    const glm::vec3 x = unitOr(along, {1, 0, 0});
    const glm::vec3 z = unitOr(glm::cross(x, up), anyPerpendicular(x));
    return glm::quat_cast(glm::mat3(x, glm::cross(z, x), z));
}

/// Of somebody who faces +Z, in radians: positive is forward and down.
inline glm::quat pitchedBy(float angle) {
    return glm::angleAxis(angle, glm::vec3(1, 0, 0));
}

} // namespace grandstand
