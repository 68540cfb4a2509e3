#pragma once

#include "core/runtime/pack/Pack.h"
#include "core/runtime/plants/TreeLod.h"

// The shader library's rules for leaves, for baking and exporting.

namespace grandstand {

/// A camera in a tree's own space.
struct LeafView {
    glm::vec3 eye{0};
    /// The screen's Z: against the direction of view.
    glm::vec3 back{0, 0, 1};
};

/// A hashed direction about +Z, within the pyramid or the cone of `turning`. Other spreads give any direction.
glm::vec3 spreadDirection(const LeafTurning& turning, std::uint32_t seed);

/// Which way a leaf faces without wind, after its group's facing and the edge-on guard.
glm::vec3 leafNormal(const Pack::LeafGroup& group, std::size_t leaf, const LeafView& view);

/// Anticlockwise from the bottom left, of a leaf that faces `normal`, enlarged about its middle by `scale`.
std::array<glm::vec3, 4> leafCorners(const Pack::LeafGroup& group, std::size_t leaf, glm::vec3 normal, float scale);

/// Whether a leaf is among the `share` of its group that a season shows. A smaller share shows a subset.
bool isInSeason(std::size_t leaf, double share);

/// Calls `visit(leaf)` for each that shows at a level of detail in a season.
void forEachLeafShown(const Pack::LeafGroup& group, const LeafLevel& level, Season season, const auto& visit) {
    for (std::size_t slot = 0; slot < slotCount(group.leaves.size(), level.halvings); ++slot) {
        if (const std::size_t leaf = leafInSlot(slot, level.halvings);
            leaf < group.leaves.size() && isInSeason(leaf, group.lookIn(season).share)) {
            visit(leaf);
        }
    }
}

/// What a season makes of a leaf's `texel` under its `tint`, all linear. `blend` is its record's tint, from 0 to 1.
glm::vec3 seasonalColor(glm::vec3 texel, glm::vec3 tint, float blend, const SeasonLook& look);

/// The linear colour that multiplies a leaf's picture at one corner.
glm::vec3 leafTint(const Pack::LeafGroup& group, std::size_t leaf, int corner);

} // namespace grandstand
