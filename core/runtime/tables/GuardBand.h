#pragma once

#include "core/base/Math.h"

namespace grandstand {

/// How far from edge-on a guard turns things, in radians: a little past the band's edge, so that rounding leaves
/// nothing inside.
inline float guardBand(double guardDegrees) {
    constexpr double marginDegrees = 0.02;
    return static_cast<float>(guardDegrees > 0 ? glm::radians(guardDegrees + marginDegrees) : 0);
}

} // namespace grandstand
