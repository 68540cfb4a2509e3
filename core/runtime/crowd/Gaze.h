#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The X and Z in the world that the crowd faces: its target's track averaged over the last moments.
glm::vec2 focusAt(const Pack::Crowd& crowd, std::span<const BallKey> ball, glm::vec3 eye, double time);

/// The yaw of a billboard at `place`, in a row whose normal is `rowYaw`, turned as far towards `focus` as it may.
float gazeYaw(const Pack::Crowd& crowd, glm::vec2 place, float rowYaw, glm::vec2 focus);

/// `yaw`, or the nearest yaw at which a billboard is at least `guardDegrees` from edge-on to an eye along `toEye`.
float guardYaw(float yaw, glm::vec2 toEye, double guardDegrees);

/// How far from edge-on a guard turns things, in radians: a little past the band's edge, so that rounding leaves
/// nothing inside.
inline float guardBand(double guardDegrees) {
    constexpr double marginDegrees = 0.02;
    return static_cast<float>(guardDegrees > 0 ? glm::radians(guardDegrees + marginDegrees) : 0);
}

} // namespace grandstand
