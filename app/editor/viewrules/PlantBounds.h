#pragma once

#include "app/editor/tools/ViewRules.h"

namespace grandstand {

/// `pack` is what was baked from `project`.
Bounds boundsOf(const Project& project, const Pack& pack, const Tree& tree);

/// A plant is seen from outside the ground, so that no stand is in the way.
inline Framing plantFraming(float outwardYaw) {
    return {.yaw = outwardYaw, .rise = 0.45F, .closeness = 0.7F};
}

} // namespace grandstand
