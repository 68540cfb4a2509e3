#pragma once

#include "core/runtime/Pack.h"

namespace grandstand {

/// A camera in a tree's own space.
struct LeafView {
    glm::vec3 eye{0};
    /// The screen's Z: against the direction of view.
    glm::vec3 back{0, 0, 1};
};

/// Which way `leaf` faces without wind, after its group's facing and the edge-on guard. The reference for `leaf.vert`.
glm::vec3 leafNormal(const Pack::LeafGroup& group, const LeafRecord& leaf, const LeafView& view);

/// The wind at one moment, as `wind.glsl` takes it.
struct WindFrame {
    /// Direction and strength.
    glm::vec3 force{0};
    /// The phases, in radians, of the trunk, the limbs, the flutter and the gusts.
    glm::vec4 phases{0};
};

WindFrame windAt(const Conditions& conditions, double time);

/// How a tree is thinned with distance.
struct TreeDetail {
    /// Draws every `leafStride`-th leaf, `leafScale` times its size.
    int leafStride = 1;
    float leafScale = 1;
    int barkLevel = 0;
};

/// `screenShare` is the tree's radius over half the height of the view at its distance.
TreeDetail treeDetail(float screenShare);

} // namespace grandstand
