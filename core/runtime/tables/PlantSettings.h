#pragma once

#include "core/runtime/tables/AtlasTexels.h"

// The table `gs_settings` of each kind of plant's batch. All floats, so that each uploads as a row of RGBA texels.

namespace grandstand {

/// For bark and for impostors.
struct TreeSettings {
    AtlasTexels atlas;
    float sway = 0;
    float height = 1;
    float hullRadius = 0;
    float hullHalfHeight = 0;
    glm::vec4 hullCenter{0};
};

/// Enumerations hold their index, and angles are in radians.
struct LeafTurningTexels {
    float facing = 0;
    float upright = 0;
    float onlyFailing = 0;
    float reaim = 0;
    float spread = 0;
    glm::vec2 spreadAngles{0};
    float guardSine = 0;
};

struct LeafSettings {
    TreeSettings tree;
    LeafTurningTexels turning;
    glm::vec2 size{1};
    float leafCount = 0;
    float hasCorners = 0;
    /// sRGB.
    std::array<glm::vec4, 2> colors{};
    /// Its halvings and its scale.
    std::array<glm::vec4, meshLevelCount> levels{};
    /// Its colour, and the share of leaves that show.
    std::array<glm::vec4, seasonNames.size()> seasons{};
    /// By season: how far the leaves take its colour.
    glm::vec4 turns{0};
};

struct ReedSettings {
    AtlasTexels atlas;
    glm::vec2 size{1};
    float amplitude = 0;
    float liesLevel = 0;
    /// The direction that level billboards run in.
    glm::vec3 along{0};
    float bed = 0;
    std::array<glm::vec4, 2> colors{};
};

/// `atlas` may be null.
TreeSettings settingsOf(const Pack::Species& species, const Shared<Atlas>& atlas);
LeafTurningTexels settingsOf(const LeafTurning& turning, Pack::Facing facing);
LeafSettings settingsOf(const Pack::Species& species, const Pack::LeafGroup& group);
/// `index` is its place among the pack's beds.
ReedSettings settingsOf(const ReedBillboards& bed, std::size_t index);

} // namespace grandstand
