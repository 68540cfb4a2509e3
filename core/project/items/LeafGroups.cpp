#include "core/project/items/LeafGroups.h"

#include "core/project/Limits.h"
#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {
namespace {

using Group = LeafGroup;
using GroupBuilder = SchemaBuilder<Group>;
/// Keys and labels by turns.
template <std::size_t Count>
using Words = std::array<std::string_view, 2 * Count>;

constexpr Range crownRange{-200, 200};

bool isOnBranches(const Group& group) {
    return group.rule == LeafRule::Branches;
}

bool isComputed(const Group& group) {
    return group.rule != LeafRule::Table;
}

auto fills(std::initializer_list<LeafVolume> volumes) {
    return [wanted = std::vector(volumes)](const Group& group) {
        return group.fillsVolume() && std::ranges::count(wanted, group.volume) > 0;
    };
}

auto turning(auto member) {
    return [member](auto& group) -> auto& { return group.turning.*member; };
}

void addPlacement(GroupBuilder& builder) {
    builder
        .choice("rule", "Placed by", &Group::rule, leafRuleNames,
                "Along branch vectors, at random in a volume, by a curve for each axis, or from a table.")
        .number("count", "Count", &Group::count, "leaves", {0, maxGroupLeaves}, "The exact number of quads.")
        .only([](const Group& group) { return group.fillsVolume() || (isOnBranches(group) && group.perMetre == 0); })
        .number("perMetre", "Per metre", &Group::perMetre, "", {0, 1000},
                "Above 0, the count follows from the branches' lengths and weights.")
        .only(isOnBranches)
        .choice("sharing", "Sharing", &Group::sharing, leafSharingNames, "How the count is shared among the branches.")
        .only(isOnBranches)
        .number("start", "Start", &Group::start, "", unitRange,
                "Leaves run evenly from this fraction of each branch to its tip.")
        .only(isOnBranches)
        .number("scatter", "Scatter", &Group::scatter, "m", {0, 10}, "How far a leaf may lie from its branch.")
        .only(isOnBranches)
        .number("splay", "Splay", &Group::splay, "°", {0, 180},
                "The angle between a leaf's stem and its branch or, in a volume, the way out from the centre.")
        .only(isComputed)
        .number("spiral", "Spiral", &Group::spiral, "°", {0, 180},
                "The turn round the wood from one leaf to the next. 180 makes a flat spray, as on a palm.")
        .only(isOnBranches)
        .number("droop", "Droop", &Group::droop, "", {-1, 1}, "Lets the leaves hang or, below 0, lifts them.")
        .only(isComputed);
}

void addVolume(GroupBuilder& builder) {
    using enum LeafVolume;
    builder.section("Volume")
        .choice("volume", "Shape", &Group::volume, leafVolumeNames, "What the leaves keep inside.")
        .only(&Group::fillsVolume)
        .number("center", "Centre", &Group::center, "m", crownRange, "From the foot of the trunk.")
        .only(&Group::fillsVolume)
        .number("radius", "Radius", &Group::radius, "m", {0, 200}, "Of the sphere, the cylinder or the cone's base.")
        .only(fills({Sphere, Cylinder, Cone}))
        .number("height", "Height", &Group::height, "m", {0, 200}, "From bottom to top.")
        .only(fills({Cylinder, Cone}))
        .number("radii", "Radii", &Group::radii, "m", {0, 200}, "Along X, Y and Z.")
        .only(fills({Ellipsoid}))
        .number("hollowness", "Hollowness", &Group::hollowness, "", unitRange,
                "0 fills it evenly, and 1 puts every leaf on its surface.")
        .only([](const Group& group) { return group.rule == LeafRule::Volume; });
}

void addCurve(GroupBuilder& builder, std::size_t axis, const Words<3>& words) {
    const auto of = [axis](auto member) { return [=](auto& group) -> auto& { return group.curves[axis].*member; }; };
    const auto isShaped = [axis](const Group& group) {
        return group.rule == LeafRule::Curves && group.curves[axis].shape != CurveShape::Uniform;
    };
    builder.choice(words[0], words[1], of(&AxisCurve::shape), curveShapeNames, "How dense leaves are along this axis.")
        .only([](const Group& group) { return group.rule == LeafRule::Curves; })
        .number(words[2], words[3], of(&AxisCurve::peak), "", {-1, 1},
                "The curve's middle, from one side of the volume to the other.")
        .only(isShaped)
        .number(words[4], words[5], of(&AxisCurve::width), "", {0.05, 4},
                "How far the curve reaches from its middle, in half widths of the volume.")
        .only(isShaped);
}

void addLook(GroupBuilder& builder) {
    constexpr std::string_view tintHelp = "Multiplies the image. Each clump lies between the two tints.";
    builder.section("Look")
        .number("size", "Size", &Group::size, "m", {0.01, 20}, "The length of the largest leaf.")
        .number("sizeVariation", "Size variation", &Group::sizeVariation, "", {0, 0.9},
                "How much smaller the smallest is.")
        .only(isComputed)
        .number("tipSize", "Size at tips", &Group::tipSize, "", {0.1, 1}, "Shrinks leaves towards each branch's tip.")
        .only(isOnBranches)
        .choice("twig", "Built-in twig", &Group::twig, twigKindNames, "What each quad shows.")
        .only([](const Group& group) { return group.image.empty(); })
        .file("image", "Own image", &Group::image, Parameter::Kind::ImageFile,
              "A twig or leaf with its stem at the bottom. Without one, the built-in twig shows.")
        .color("color", "Tint", &Group::color, tintHelp)
        .color("secondColor", "Second tint", &Group::secondColor, tintHelp);
}

void addFacing(GroupBuilder& builder) {
    const auto follows = [](const Group& group) {
        return group.facing == LeafFacing::Eye || group.facing == LeafFacing::Screen;
    };
    const auto spreads = [](LeafSpread first, LeafSpread last) {
        return [=](const Group& group) {
            return group.facing == LeafFacing::Random && group.turning.spread >= first && group.turning.spread <= last;
        };
    };
    using enum LeafSpread;
    builder.section("Facing")
        .choice("facing", "Facing", &Group::facing, leafFacingNames,
                "As placed, towards the eye, parallel to the screen, or at random.")
        .flag("upright", "Turn about Y only", turning(&LeafTurning::upright),
              "Keeps an edge upright. Off, leaves turn by yaw and pitch.")
        .only(follows)
        .flag("onlyFailing", "Only if edge-on", turning(&LeafTurning::onlyFailing),
              "Turns only the leaves that fail the guard. The rest stay as placed.")
        .only(follows)
        .choice("spread", "Spread", turning(&LeafTurning::spread), leafSpreadNames,
                "Rolled about the stem, within a pyramid or a cone round the axis, or any direction.")
        .only(spreads(Stem, Any))
        .choice("spreadAxis", "Axis", &Group::spreadAxis, spreadAxisNames,
                "The tree's own +Z, or the screen's, so that the crown turns with the view.")
        .only(spreads(Pyramid, Any))
        .number("spreadAcross", "Spread across", turning(&LeafTurning::spreadAcross), "°", {0, 89},
                "From the axis to the side of the pyramid or the cone.")
        .only(spreads(Pyramid, Cone))
        .number("spreadUp", "Spread up", turning(&LeafTurning::spreadUp), "°", {0, 89},
                "From the axis to the top of the pyramid.")
        .only(spreads(Pyramid, Pyramid))
        .number("guardAngle", "Edge-on guard", turning(&LeafTurning::guardAngle), "°", {0, 45},
                "Leaves turn to stay at least this far from edge-on. 0 is off.")
        .choice("reaim", "Re-aim", turning(&LeafTurning::reaim), reaimNames,
                "A leaf that fails turns to the band's edge, faces the eye, or draws another direction.")
        .only([](const Group& group) { return group.turning.guardAngle > 0; });
}

void addSeason(GroupBuilder& builder, Season season, const Words<3>& words) {
    const auto index = static_cast<std::size_t>(season);
    const auto of = [index](auto member) { return [=](auto& group) -> auto& { return group.seasons[index].*member; }; };
    builder.number(words[0], words[1], of(&SeasonLook::share), "", unitRange,
                   "The share of the leaves that show in this season.");
    if (season != Season::Summer) {
        builder
            .number(words[2], words[3], of(&SeasonLook::turn), "", unitRange,
                    "How far the leaves turn to the season's colour.")
            .color(words[4], words[5], of(&SeasonLook::color), "What the leaves turn to, each clump a little apart.");
    }
}

Schema describeGroup() {
    GroupBuilder builder("leaf group");
    builder.named();
    addPlacement(builder);
    addVolume(builder);
    builder.section("Curves");
    addCurve(builder, 0, {"curveX", "X curve", "peakX", "X middle", "widthX", "X width"});
    addCurve(builder, 1, {"curveY", "Y curve", "peakY", "Y middle", "widthY", "Y width"});
    addCurve(builder, 2, {"curveZ", "Z curve", "peakZ", "Z middle", "widthZ", "Z width"});
    addLook(builder);
    addFacing(builder);
    builder.section("Seasons");
    addSeason(builder, Season::Spring,
              {"springShare", "Spring leaves", "springTurn", "Spring turn", "springColor", "Spring colour"});
    addSeason(builder, Season::Summer, {"summerShare", "Summer leaves"});
    addSeason(builder, Season::Autumn,
              {"autumnShare", "Autumn leaves", "autumnTurn", "Autumn turn", "autumnColor", "Autumn colour"});
    addSeason(builder, Season::Winter,
              {"winterShare", "Winter leaves", "winterTurn", "Winter turn", "winterColor", "Winter colour"});
    return builder.list("leaves", "Leaves", &Group::leaves, maxTableLeaves).build();
}

} // namespace

glm::dvec3 LeafGroup::halfSize() const {
    if (volume == LeafVolume::Ellipsoid) {
        return radii;
    }
    return {radius, volume == LeafVolume::Sphere ? radius : height / 2, radius};
}

template <>
const Schema& schemaOf<Leaf>() {
    constexpr std::string_view cornerHelp = "Multiplies the colour at this corner.";
    const auto corner = [](std::size_t index) { return [=](auto& leaf) -> auto& { return leaf.corners[index]; }; };
    static const Schema schema =
        SchemaBuilder<Leaf>("leaf")
            .title(numberedInOwner)
            .number("position", "Position", &Leaf::position, "m", worldRange, "The foot of its stem.")
            .number("stem", "Stem", &Leaf::stem, "", {-100, 100}, "The direction from its stem to its tip.")
            .number("normal", "Faces", &Leaf::normal, "", {-100, 100}, "The direction that it faces, as placed.")
            .number("size", "Size", &Leaf::size, "", unitRange, "A share of the group's size.")
            .number("sprite", "Sprite", &Leaf::sprite, "", {0, 3}, "Which of the built-in twig's four pictures.")
            .number("tint", "Tint", &Leaf::tint, "", unitRange, "From the group's first tint to its second.")
            .color("color", "Colour", &Leaf::color, "Multiplies the whole leaf.")
            .color("bottomLeft", "Bottom left", corner(0), cornerHelp)
            .color("bottomRight", "Bottom right", corner(1), cornerHelp)
            .color("topRight", "Top right", corner(2), cornerHelp)
            .color("topLeft", "Top left", corner(3), cornerHelp)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<LeafGroup>() {
    static const Schema schema = describeGroup();
    return schema;
}

} // namespace grandstand
