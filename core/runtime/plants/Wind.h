#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The wind at one moment.
struct WindFrame {
    /// Direction and strength.
    glm::vec3 force{0};
    /// The phases, in radians, of the trunk, the limbs, the flutter and the gusts.
    glm::vec4 phases{0};
    float gusts = 0;
};

WindFrame windAt(const Conditions& conditions, double time);

/// Where a bed is in its vibration, in turns.
float reedPhase(const ReedBillboards& bed, double time);

/// Where the wind takes a point of a tree's bark or a leaf's anchor, in the tree's own space.
glm::vec3 swayed(const Pack::Species& species, const TreeRecord& tree, const WindFrame& wind, glm::vec3 point);

} // namespace grandstand
