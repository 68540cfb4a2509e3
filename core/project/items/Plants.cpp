#include "core/project/items/Plants.h"

#include "core/project/Limits.h"
#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/SchemaBuilder.h"

#include <memory_resource>
#include <unordered_map>

namespace grandstand {
namespace {

std::string treeTitle(const Path& path) {
    return textOf(path, *schemaOf<Tree>().parameter("species")) + " #" + std::to_string(path.back().index + 1);
}

} // namespace

template <>
const Schema& schemaOf<Species>() {
    using S = Species;
    const auto hasRecipe = [](const S& species) { return !species.levels.empty(); };
    const auto hasModel = [](const S& species) { return !species.trunkFile.empty(); };
    static const Schema schema =
        SchemaBuilder<S>("species")
            .named()
            .number("seed", "Seed", &S::seed, "", {0, 2147483647}, "Each seed grows another tree. Hand edits stay.")
            .number("height", "Height", &S::height, "m", {0.1, 150}, "To the top of the crown's envelope.")
            .only(hasRecipe)
            .number("trunkRadius", "Trunk radius", &S::trunkRadius, "m", {0.005, 5}, "Above the flare of its roots.")
            .only(hasRecipe)
            .number("sway", "Sway", &S::sway, "", {0, 3}, "How far the wind moves it.")
            .section("Crown envelope")
            .choice("crownShape", "Shape", &S::crownShape, crownShapeNames, "Grown branches end at this outline.")
            .only(hasRecipe)
            .number("crownWidth", "Width", &S::crownWidth, "m", {0.1, 150}, "At its widest.")
            .only(hasRecipe)
            .number("crownBase", "Base", &S::crownBase, "", {0, 0.95}, "Where it begins, as a share of the height.")
            .only(hasRecipe)
            .section("Bark")
            .choice("bark", "Built-in bark", &S::bark, barkKindNames, "What covers the wood.")
            .only([](const S& species) { return species.barkImage.empty(); })
            .file("barkImage", "Own image", &S::barkImage, Parameter::Kind::ImageFile,
                  "A tiling image, one metre of limb high. Without one, the built-in bark shows.")
            .color("barkColor", "Bark tint", &S::barkColor, "Multiplies the image.")
            .section("Imported trunk")
            .file("trunkFile", "Model", &S::trunkFile, Parameter::Kind::ModelFile,
                  "Wood of your own, as glTF, FBX, OBJ or DAE. Dress it with ghost vectors or a volume of leaves.")
            .number("trunkScale", "Scale", &S::trunkScale, "m", {0.0001, 10000},
                    "Metres in one of the file's units. The leaves and ghosts scale with it.")
            .only(hasModel)
            .choice("trunkUp", "Up axis", &S::trunkUp, upAxisNames, "Which of the file's axes points up.")
            .only(hasModel)
            .number("trunkOffset", "Offset", &S::trunkOffset, "m", worldRange, "Where the file's origin lies.")
            .only(hasModel)
            .list("levels", "Levels", &S::levels, maxGrowthLevels)
            .list("leafGroups", "Leaf groups", &S::leafGroups, 8)
            .list("branches", "Branches", &S::branches, maxBranches)
            .list("cuts", "Cuts", &S::cuts, maxBranches)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Tree>() {
    static const Schema schema =
        SchemaBuilder<Tree>("tree")
            .title(treeTitle)
            .reference("species", "Species", &Tree::species, "species", "", "What grows here.")
            .number("position", "Position", &Tree::position, "m", worldRange, "The foot of the trunk.")
            .number("yaw", "Yaw", &Tree::yaw, "°", yawRange, "Turns it about its trunk.")
            .number("scale", "Scale", &Tree::scale, "", {0.01, 100}, "Multiplies the species's size.")
            .number("variant", "Variant", &Tree::variant, "", {0, maxVariant},
                    "Each number is another tree from the same recipe.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Patch>() {
    static const Schema schema =
        SchemaBuilder<Patch>("patch")
            .title(numberedInOwner)
            .number("position", "Position", &Patch::position, "m", worldRange, "Its middle, on the ground.")
            .number("radius", "Radius", &Patch::radius, "m", {0, 100}, "At 0 it holds one billboard, at its middle.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<ReedBed>() {
    using B = ReedBed;
    constexpr std::string_view tintHelp = "Multiplies the image. Each billboard lies between the two tints.";
    static const Schema schema =
        SchemaBuilder<B>("reed bed")
            .named()
            .choice("kind", "Built-in look", &B::kind, reedKindNames, "What each billboard shows.")
            .only([](const B& bed) { return bed.image.empty(); })
            .file("image", "Own image", &B::image, Parameter::Kind::ImageFile,
                  "A tuft or a banner with its fixed end at the bottom.")
            .color("color", "Tint", &B::color, tintHelp)
            .color("secondColor", "Second tint", &B::secondColor, tintHelp)
            .number("density", "Density", &B::density, "/m²", {0.01, 50}, "Billboards on each square metre.")
            .section("Billboards")
            .number("length", "Length", &B::length, "m", {0.05, 30}, "Of the longest billboard, fully out.")
            .number("lengthVariation", "Variation", &B::lengthVariation, "", {0, 0.9},
                    "How much smaller the smallest is.")
            .choice("direction", "Direction", &B::direction, reedDirectionNames,
                    "Up from the ground, or level like a banner.")
            .number("yaw", "Towards", &B::yaw, "°", yawRange, "The yaw that level billboards run towards.")
            .only([](const B& bed) { return bed.direction == ReedDirection::Horizontal; })
            .number("lift", "Above ground", &B::lift, "m", {0, 200}, "Raises every billboard's base.")
            .section("Vibration")
            .number("amplitude", "Amplitude", &B::amplitude, "", unitRange,
                    "The share of its length by which a billboard draws in. Its image is cropped, never stretched.")
            .number("period", "Period", &B::period, "s", {0.1, 600}, "Of one swing in and out.")
            .list("patches", "Patches", &B::patches, 20000)
            .build();
    return schema;
}

std::size_t leafCountOf(const Species& species, const LeafGroup& group) {
    if (group.rule == LeafRule::Table) {
        return group.leaves.size();
    }
    if (group.fillsVolume() || group.perMetre == 0) {
        return group.count;
    }
    double metres = 0;
    for (const Branch& branch : species.branches) {
        metres += branch.length * branch.leafWeight;
    }
    return std::llround(metres * group.perMetre);
}

std::vector<std::optional<std::size_t>> parentsOfBranches(const Species& species) {
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::string_view, std::size_t> indices(species.branches.size(), &memory);
    for (std::size_t index = 0; index < species.branches.size(); ++index) {
        indices[species.branches[index].id] = index;
    }
    std::vector<std::optional<std::size_t>> parents;
    for (const Branch& branch : species.branches) {
        const auto found = indices.find(branch.parent);
        parents.push_back(found == indices.end() ? std::nullopt : std::optional(found->second));
    }
    return parents;
}

std::vector<bool> branchesInLoops(const Species& species) {
    return branchesInLoops(parentsOfBranches(species));
}

std::vector<bool> branchesInLoops(std::span<const std::optional<std::size_t>> parents) {
    const std::size_t count = parents.size();
    const auto parentOf = [&](std::size_t index) { return parents[index].value_or(count); };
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
