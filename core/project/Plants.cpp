#include "core/project/Plants.h"

#include "core/project/SchemaBuilder.h"

#include <unordered_map>

namespace grandstand {

template <>
const Schema& schemaOf<Branch>() {
    static const Schema schema =
        SchemaBuilder<Branch>("branch")
            .named()
            .reference("parent", "Parent", &Branch::parent, "branches", "None", "The branch that this one grows from.")
            .number("along", "Along parent", &Branch::along, "", unitRange,
                    "Where it starts: 0 is the parent's origin and 1 its tip.")
            .number("azimuth", "Azimuth", &Branch::azimuth, "°", yawRange,
                    "Its direction seen from above: 0 is +Z and 90 is +X.")
            .number("elevation", "Elevation", &Branch::elevation, "°", {-90, 90}, "Above the horizontal.")
            .number("length", "Length", &Branch::length, "m", {0, 200}, "From origin to tip.")
            .number("radius", "Radius", &Branch::radius, "m", {0.001, 10}, "Of the wood at its origin.")
            .number("bend", "Bend", &Branch::bend, "", {-1, 1},
                    "Arches it upwards between origin and tip or, below 0, lets it sag.")
            .number("leafWeight", "Leaves", &Branch::leafWeight, "", {0, 100},
                    "Its weight when leaves are shared out. 0 leaves it bare.")
            .flag("ghost", "Ghost", &Branch::ghost, "Carries leaves and draws no wood.")
            .number("origin", "Free origin", &Branch::origin, "m", {-200, 200}, "Where it starts if it has no parent.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<LeafGroup>() {
    using G = LeafGroup;
    static const Schema schema =
        SchemaBuilder<G>("leaf group")
            .named()
            .number("count", "Count", &G::count, "leaves", {0, 1000000}, "The exact number of quads.")
            .choice("sharing", "Sharing", &G::sharing, leafSharingNames, "How the count is shared among the branches.")
            .number("start", "Start", &G::start, "", unitRange,
                    "Leaves run evenly from this fraction of each branch to its tip.")
            .number("scatter", "Scatter", &G::scatter, "m", {0, 10}, "How far a leaf may lie from its branch.")
            .number("splay", "Splay", &G::splay, "°", {0, 180},
                    "The angle between a leaf's stem and its branch, round which they spiral.")
            .section("Look")
            .number("size", "Size", &G::size, "m", {0.01, 20}, "The length of the largest leaf.")
            .number("sizeVariation", "Size variation", &G::sizeVariation, "", {0, 0.9},
                    "How much smaller the smallest is.")
            .file("image", "Image", &G::image, Parameter::Kind::ImageFile,
                  "A twig or leaf with its stem at the bottom. Without one, built-in twigs show.")
            .color("color", "Tint", &G::color, "Multiplies the image. Each clump lies between the two tints.")
            .color("secondColor", "Second tint", &G::secondColor,
                   "Multiplies the image. Each clump lies between the two tints.")
            .section("Facing")
            .choice("facing", "Facing", &G::facing, leafFacingNames,
                    "As placed, towards the eye, parallel to the screen, or at random.")
            .flag("upright", "Turn about Y only", &G::upright,
                  "Keeps an edge upright when facing the eye or the screen.")
            .number("guardAngle", "Edge-on guard", &G::guardAngle, "°", {0, 45},
                    "Leaves turn to stay at least this far from edge-on.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Species>() {
    static const Schema schema = SchemaBuilder<Species>("species")
                                     .named()
                                     .file("barkImage", "Bark image", &Species::barkImage, Parameter::Kind::ImageFile,
                                           "A tiling image, one metre of limb high. Without one, built-in bark shows.")
                                     .color("barkColor", "Bark tint", &Species::barkColor, "Multiplies the image.")
                                     .list("leafGroups", "Leaf groups", &Species::leafGroups, 8)
                                     .list("branches", "Branches", &Species::branches, 20000)
                                     .build();
    return schema;
}

template <>
const Schema& schemaOf<Tree>() {
    static const Schema schema =
        SchemaBuilder<Tree>("tree")
            .reference("species", "Species", &Tree::species, "species", "", "What grows here.")
            .number("position", "Position", &Tree::position, "m", worldRange, "The foot of the trunk.")
            .number("yaw", "Yaw", &Tree::yaw, "°", yawRange, "Turns it about its trunk.")
            .number("scale", "Scale", &Tree::scale, "", {0.01, 100}, "Multiplies the species's size.")
            .build();
    return schema;
}

std::vector<bool> branchesInLoops(const Species& species) {
    const std::size_t count = species.branches.size();
    std::unordered_map<Id, std::size_t> indices;
    for (std::size_t index = 0; index < count; ++index) {
        indices[species.branches[index].id] = index;
    }
    const auto parentOf = [&](std::size_t index) {
        const auto found = indices.find(species.branches[index].parent);
        return found == indices.end() ? count : found->second;
    };
    std::vector<bool> inLoop(count);
    std::vector<std::size_t> reachedFrom(count, count);
    for (std::size_t start = 0; start < count; ++start) {
        std::size_t index = start;
        for (; index < count && reachedFrom[index] == count; index = parentOf(index)) {
            reachedFrom[index] = start;
        }
        for (; index < count && reachedFrom[index] == start && !inLoop[index]; index = parentOf(index)) {
            inLoop[index] = true;
        }
    }
    return inLoop;
}

} // namespace grandstand
