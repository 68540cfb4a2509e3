#pragma once

#include "core/project/Schema.h"

#include <array>

namespace grandstand {

/// A branch vector, in the tree's own frame.
struct Branch : Item {
    Id parent;
    double along = 1;
    glm::dvec3 origin{0};
    double azimuth = 0;
    double elevation = 45;
    double length = 2;
    double radius = 0.06;
    double bend = 0;
    double leafWeight = 1;
    bool ghost = false;
};

enum class LeafFacing { Fixed, Eye, Screen, Random };
inline constexpr std::array<std::string_view, 4> leafFacingNames{"fixed", "eye", "screen", "random"};

enum class LeafSharing { Equal, ByLength };
inline constexpr std::array<std::string_view, 2> leafSharingNames{"equal", "by-length"};

/// Leaves along a species's branch vectors.
struct LeafGroup : Item {
    int count = 1000;
    LeafSharing sharing = LeafSharing::ByLength;
    double start = 0.25;
    double scatter = 0;
    double splay = 55;
    double size = 1.6;
    double sizeVariation = 0.3;
    std::string image;
    Color color{255};
    Color secondColor = rgb(0xd8e0a8);
    LeafFacing facing = LeafFacing::Random;
    bool upright = false;
    double guardAngle = 20;
};

struct Species : Item {
    std::string barkImage;
    Color barkColor{255};
    List<LeafGroup> leafGroups;
    List<Branch> branches;
};

/// A planted tree.
struct Tree : Item {
    Id species;
    glm::dvec3 position{0};
    double yaw = 0;
    double scale = 1;
};

template <>
const Schema& schemaOf<Branch>();
template <>
const Schema& schemaOf<LeafGroup>();
template <>
const Schema& schemaOf<Species>();
template <>
const Schema& schemaOf<Tree>();

/// For each branch, whether following its parents leads back to it.
std::vector<bool> branchesInLoops(const Species& species);

} // namespace grandstand
