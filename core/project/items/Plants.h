#pragma once

#include "core/project/items/Branches.h"
#include "core/project/items/LeafGroups.h"
#include "core/project/items/UpAxis.h"

namespace grandstand {

enum class CrownShape { Round, Dome, Cone, Column, Vase, None };
inline constexpr std::array<std::string_view, 6> crownShapeNames{"round", "dome", "cone", "column", "vase", "none"};

struct Species : Item {
    int seed = 1;
    double height = 12;
    double trunkRadius = 0.3;
    CrownShape crownShape = CrownShape::Round;
    double crownWidth = 9;
    double crownBase = 0.2;
    double sway = 1;

    BarkKind bark = BarkKind::Ridged;
    std::string barkImage;
    Color barkColor{255};

    std::string trunkFile;
    double trunkScale = 1;
    UpAxis trunkUp = UpAxis::Y;
    glm::dvec3 trunkOffset{0};

    List<GrowthLevel> levels;
    List<LeafGroup> leafGroups;
    /// Those drawn by hand and, once `regrow` has run, all that the recipe grows for variant 0.
    List<Branch> branches;
    List<Cut> cuts;
};

inline constexpr int maxVariant = 9999;

/// A planted tree.
struct Tree : Item {
    Id species;
    glm::dvec3 position{0};
    double yaw = 0;
    double scale = 1;
    int variant = 0;
};

/// One dab of the reed brush.
struct Patch : Item {
    glm::dvec3 position{0};
    double radius = 2;
};

enum class ReedDirection { Vertical, Horizontal };
inline constexpr std::array<std::string_view, 2> reedDirectionNames{"vertical", "horizontal"};

/// Reeds, long grass or pennants: cropped billboards, all over its patches.
struct ReedBed : Item {
    ReedKind kind = ReedKind::Reeds;
    std::string image;
    Color color{255};
    Color secondColor = rgb(0xe0d8a8);
    double density = 3;
    double length = 2;
    double lengthVariation = 0.35;
    ReedDirection direction = ReedDirection::Vertical;
    double yaw = 90;
    double lift = 0;
    double amplitude = 0.08;
    double period = 2.4;
    List<Patch> patches;
};

template <>
const Schema& schemaOf<Species>();
template <>
const Schema& schemaOf<Tree>();
template <>
const Schema& schemaOf<Patch>();
template <>
const Schema& schemaOf<ReedBed>();

/// For each branch, the index of its parent.
std::vector<std::optional<std::size_t>> parentsOfBranches(const Species& species);

/// For each branch, whether following its parents leads back to it.
std::vector<bool> branchesInLoops(const Species& species);
std::vector<bool> branchesInLoops(std::span<const std::optional<std::size_t>> parents);

/// How many leaves `group` of `species` asks for.
std::size_t leafCountOf(const Species& species, const LeafGroup& group);

} // namespace grandstand
