#pragma once

#include "core/runtime/pack/Pack.h"

// The reference for `wind.glsl` and `sway.glsl`.

namespace grandstand {

/// The wind at one moment.
struct WindFrame {
    /// Direction and strength.
    glm::vec3 force{0};
    /// The phases, in radians, of the trunk, the limbs, the flutter and the gusts.
    glm::vec4 phases{0};
    float gusts = 0;

    /// The force at a place, as gusts travel over it.
    glm::vec3 forceAt(glm::vec3 place) const;
};

WindFrame windAt(const Conditions& conditions, double time);

/// The wind as one tree feels it, in its own space.
struct TreeWind {
    glm::vec3 force{0};
    /// Of the trunk, the limbs and the flutter.
    glm::vec3 phases{0};
    float height = 1;

    /// Where a point of the bark or a leaf's anchor moves to. It is one smooth field, so that every branch and leaf
    /// moves with the wood that it grows from.
    glm::vec3 sway(glm::vec3 point) const;
};

TreeWind windOn(const Pack::Species& species, const TreeRecord& tree, const WindFrame& wind);

} // namespace grandstand
