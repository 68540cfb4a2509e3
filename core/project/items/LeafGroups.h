#pragma once

#include "core/project/items/PlantKinds.h"
#include "core/project/schema/Schema.h"
#include "core/runtime/pack/PackPlants.h"

namespace grandstand {

enum class LeafRule { Branches, Volume, Curves, Table };
inline constexpr std::array<std::string_view, 4> leafRuleNames{"branches", "volume", "curves", "table"};

enum class LeafSharing { Equal, ByLength };
inline constexpr std::array<std::string_view, 2> leafSharingNames{"equal", "by-length"};

enum class LeafVolume { Sphere, Ellipsoid, Cylinder, Cone };
inline constexpr std::array<std::string_view, 4> leafVolumeNames{"sphere", "ellipsoid", "cylinder", "cone"};

enum class LeafFacing { Fixed, Eye, Screen, Random };
inline constexpr std::array<std::string_view, 4> leafFacingNames{"fixed", "eye", "screen", "random"};

enum class SpreadAxis { Tree, Screen };
inline constexpr std::array<std::string_view, 2> spreadAxisNames{"tree", "screen"};

enum class CurveShape { Uniform, Linear, Bell, SplitBell };
inline constexpr std::array<std::string_view, 4> curveShapeNames{"uniform", "linear", "bell", "split-bell"};

/// How dense leaves are along one axis of a volume, which runs from -1 to 1.
struct AxisCurve {
    CurveShape shape = CurveShape::Bell;
    double peak = 0;
    double width = 1;
};

/// A row of a group's table.
struct Leaf : Item {
    glm::dvec3 position{0, 2, 0};
    glm::dvec3 stem{0, 1, 0};
    glm::dvec3 normal{0, 0, 1};
    double size = 1;
    int sprite = 0;
    double tint = 0;
    Color color{255};
    /// Anticlockwise from the bottom left.
    std::array<Color, 4> corners{Color(255), Color(255), Color(255), Color(255)};
};

/// Leaves of one look, placed by one rule.
struct LeafGroup : Item {
    int count = 1000;
    LeafSharing sharing = LeafSharing::ByLength;
    LeafRule rule = LeafRule::Branches;
    /// Above 0, it takes the place of `count` on branches.
    double perMetre = 0;
    double start = 0.25;
    double scatter = 0;
    double splay = 55;
    double spiral = 137.5;
    double droop = 0;

    LeafVolume volume = LeafVolume::Sphere;
    glm::dvec3 center{0, 8, 0};
    double radius = 4;
    double height = 8;
    glm::dvec3 radii{5, 3.5, 5};
    double hollowness = 0;
    std::array<AxisCurve, 3> curves;

    double size = 1.6;
    double sizeVariation = 0.3;
    double tipSize = 1;
    TwigKind twig = TwigKind::Oak;
    std::string image;
    Color color{255};
    Color secondColor = rgb(0xd8e0a8);

    LeafFacing facing = LeafFacing::Random;
    SpreadAxis spreadAxis = SpreadAxis::Tree;
    LeafTurning turning;
    std::array<SeasonLook, 4> seasons{{{1, 0, rgb(0x9cc24a)}, {}, {1, 0, rgb(0xc8862c)}, {1, 0, rgb(0x7a5a38)}}};

    List<Leaf> leaves;

    bool fillsVolume() const { return rule == LeafRule::Volume || rule == LeafRule::Curves; }
    /// From the volume's centre to its bounds.
    glm::dvec3 halfSize() const;
};

template <>
const Schema& schemaOf<Leaf>();
template <>
const Schema& schemaOf<LeafGroup>();

} // namespace grandstand
