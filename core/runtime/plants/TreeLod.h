#pragma once

#include "core/runtime/pack/Pack.h"

// How a tree is drawn from afar.

namespace grandstand {

/// Each level of detail after the first begins where a tree's reach spans fewer pixels than this.
inline constexpr std::array<float, meshLevelCount> levelStarts{140, 76, 40};

/// The larger of the hull's radius and half its height.
float reachOf(const TreeHull& hull);

/// From 0 to `impostorLevel`.
int detailLevel(float reachPixels);

/// How many places a group of `leaves` has after some halvings.
std::size_t slotCount(std::size_t leaves, int halvings);

/// The leaf in one of those places. Each halving keeps one of every two that the last kept. The last place may hold
/// none, and then gives an index past the end.
std::size_t leafInSlot(std::size_t slot, int halvings);

/// A parallel view of a tree's hull, in its own space.
struct ImpostorView {
    glm::vec3 right{0};
    glm::vec3 up{0};
    glm::vec3 back{0};
    /// Metres from the hull's centre to the cell's right and top edges.
    glm::vec2 halfSize{0};
};

ImpostorView impostorView(const TreeHull& hull, int index);

} // namespace grandstand
