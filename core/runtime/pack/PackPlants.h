#pragma once

#include "core/base/Mesh.h"
#include "core/runtime/match/Conditions.h"
#include "core/runtime/pack/Records.h"

// The parts of a pack's trees and reeds that are more than records.

namespace grandstand {

struct Atlas;

enum class LeafSpread { Stem, Pyramid, Cone, Any };
inline constexpr std::array<std::string_view, 4> leafSpreadNames{"stem", "pyramid", "cone", "any"};

/// What becomes of a leaf that fails the guard.
enum class Reaim { Edge, Eye, Redraw };
inline constexpr std::array<std::string_view, 3> reaimNames{"edge", "eye", "redraw"};

/// How the leaves of a group turn as the eye moves.
struct LeafTurning {
    /// Turns about Y alone.
    bool upright = false;
    double guardAngle = 20;
    /// Of leaves that follow the eye or the screen, only those that fail the guard do.
    bool onlyFailing = false;
    Reaim reaim = Reaim::Edge;
    /// Where hashed directions lie about +Z, with the half angles in degrees.
    LeafSpread spread = LeafSpread::Stem;
    double spreadAcross = 45;
    double spreadUp = 45;
};

/// A group's leaves in one season.
struct SeasonLook {
    /// The share of them that show.
    double share = 1;
    /// How far they take `color` in place of their own hue.
    double turn = 0;
    Color color{255};
};

/// A tree is drawn at one of these levels of mesh or, after the last, as an impostor.
inline constexpr int meshLevelCount = 3;
inline constexpr int impostorLevel = meshLevelCount;

/// The leaves that a group keeps at one level of detail.
struct LeafLevel {
    /// How often their number is halved.
    int halvings = 0;
    /// Enlarges each about its middle.
    double scale = 1;
};

/// Eight yaws from each of 8°, 27°, 46° and 65° up, and one from above.
inline constexpr int impostorViewCount = 33;

/// Pictures of a tree from all round and from above. The atlas's mask holds the lighting normal's X and Y on the
/// billboard.
struct Impostor {
    Season season = Season::Summer;
    Shared<Atlas> atlas;
};

/// An upright cylinder that holds all of a tree.
struct TreeHull {
    glm::vec3 center{0};
    float radius = 0;
    float halfHeight = 0;
};

/// Cropped billboards of one look.
struct ReedBillboards {
    std::string name;
    Bounds bounds;
    /// Width and length of the largest billboard's whole sprite, in metres.
    glm::dvec2 size{1};
    /// Whether the length runs level, towards `yaw` in degrees, as against upwards.
    bool horizontal = false;
    double yaw = 0;
    /// The share of the length by which a billboard draws in, once every `period` seconds.
    double amplitude = 0;
    double period = 1;
    Color color{255};
    Color secondColor{255};
    Shared<Atlas> atlas;
    Records<ReedRecord> billboards;
};

} // namespace grandstand
