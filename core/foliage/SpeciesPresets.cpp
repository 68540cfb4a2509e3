#include "core/foliage/SpeciesPresets.h"

#include "core/base/Hash.h"
#include "core/foliage/BranchGrowth.h"

namespace grandstand {
namespace {

/// A species's first parameters. `Species` has a base, so they cannot be named in its own initialiser.
struct SpeciesOutline {
    int seed;
    double height;
    double trunkRadius;
    CrownShape crownShape;
    double crownWidth;
    double crownBase;
    double sway;
    BarkKind bark;
};

void setOutline(Species& species, const SpeciesOutline& outline) {
    species.seed = outline.seed;
    species.height = outline.height;
    species.trunkRadius = outline.trunkRadius;
    species.crownShape = outline.crownShape;
    species.crownWidth = outline.crownWidth;
    species.crownBase = outline.crownBase;
    species.sway = outline.sway;
    species.bark = outline.bark;
}

void addLevel(Species& species, const char* name, GrowthLevel level) {
    level.name = name;
    species.levels.add(level).id = idFromSeed(hashOf(seedOf(species.id), species.levels.size()));
}

LeafGroup& addLeaves(Species& species, const char* name, LeafGroup group) {
    group.name = name;
    group.id = idFromSeed(hashOf(seedOf(species.id), species.leafGroups.size(), 1));
    return species.leafGroups.add(group);
}

/// Fresh and thin in spring, turned in autumn, and bare in winter.
std::array<SeasonLook, 4> deciduous(std::uint32_t autumn) {
    return {{{.share = 0.7, .turn = 0.6, .color = rgb(0x86ac3c)},
             {},
             {.share = 0.75, .turn = 0.95, .color = rgb(autumn)},
             {.share = 0, .turn = 1, .color = rgb(0x7a5a38)}}};
}

void oak(Species& tree) {
    setOutline(tree, {.seed = 3,
                      .height = 15,
                      .trunkRadius = 0.55,
                      .crownShape = CrownShape::Dome,
                      .crownWidth = 17,
                      .crownBase = 0.22,
                      .sway = 0.7,
                      .bark = BarkKind::Ridged});
    addLevel(tree, "Trunk",
             {.count = 1, .angle = 2, .tipAngle = 2, .length = 0.62, .gnarl = 0.4, .taper = 0.25, .leafWeight = 0});
    addLevel(tree, "Limb",
             {.count = 15,
              .start = 0.34,
              .end = 1,
              .angle = 80,
              .tipAngle = 16,
              .rise = 0.04,
              .length = 0.88,
              .bend = -0.1,
              .gnarl = 0.9,
              .variation = 0.55,
              .thickness = 1.15,
              .taper = 0.3,
              .leafWeight = 0});
    addLevel(tree, "Branch",
             {.count = 6,
              .start = 0.35,
              .end = 1,
              .angle = 62,
              .tipAngle = 30,
              .rise = 0.12,
              .length = 0.62,
              .gnarl = 1,
              .variation = 0.8,
              .taper = 0.35,
              .leafWeight = 0.15});
    addLevel(tree, "Twig",
             {.count = 4,
              .start = 0.35,
              .end = 1,
              .angle = 60,
              .tipAngle = 30,
              .rise = 0.12,
              .length = 0.72,
              .gnarl = 0.6,
              .variation = 0.8,
              .thickness = 0.65});
    addLeaves(tree, "Leaves",
              {.count = 3000,
               .start = 0.3,
               .scatter = 0.3,
               .splay = 58,
               .size = 1.35,
               .twig = TwigKind::Oak,
               .color = rgb(0xe8e4ec),
               .secondColor = rgb(0xfff0c8),
               .seasons = deciduous(0xb87a2c)});
}

void birch(Species& tree) {
    setOutline(tree, {.seed = 5,
                      .height = 16,
                      .trunkRadius = 0.19,
                      .crownShape = CrownShape::Round,
                      .crownWidth = 7.5,
                      .crownBase = 0.22,
                      .sway = 1.3,
                      .bark = BarkKind::Papery});
    addLevel(tree, "Trunk",
             {.count = 1, .angle = 3, .tipAngle = 3, .length = 0.95, .gnarl = 0.22, .taper = 0.45, .leafWeight = 0});
    addLevel(tree, "Limb",
             {.count = 22,
              .start = 0.27,
              .end = 0.97,
              .angle = 52,
              .tipAngle = 26,
              .rise = 0.05,
              .length = 0.85,
              .bend = 0.3,
              .gnarl = 0.4,
              .variation = 0.7,
              .thickness = 0.8,
              .leafWeight = 0.25});
    addLevel(tree, "Twig",
             {.count = 8,
              .start = 0.3,
              .end = 1,
              .angle = 60,
              .tipAngle = 45,
              .rise = -0.45,
              .length = 0.55,
              .bend = 0.7,
              .gnarl = 0.2,
              .variation = 0.8,
              .thickness = 0.6});
    addLeaves(tree, "Leaves",
              {.count = 1300,
               .start = 0.25,
               .scatter = 0.15,
               .splay = 40,
               .droop = 0.45,
               .size = 1.15,
               .twig = TwigKind::Birch,
               .color = rgb(0xe8f8e0),
               .secondColor = rgb(0xfffcc8),
               .seasons = deciduous(0xdcb030)});
}

void poplar(Species& tree) {
    setOutline(tree, {.seed = 2,
                      .height = 24,
                      .trunkRadius = 0.42,
                      .crownShape = CrownShape::Column,
                      .crownWidth = 4.6,
                      .crownBase = 0.07,
                      .sway = 1,
                      .bark = BarkKind::Ridged});
    addLevel(
        tree, "Trunk",
        {.count = 1, .angle = 0.5, .tipAngle = 0.5, .length = 0.96, .gnarl = 0.06, .taper = 0.45, .leafWeight = 0.05});
    addLevel(tree, "Limb",
             {.count = 44,
              .start = 0.08,
              .end = 0.92,
              .angle = 30,
              .tipAngle = 16,
              .rise = 0,
              .length = 0.9,
              .bend = -0.3,
              .gnarl = 0.25,
              .variation = 0.6,
              .leafWeight = 0.6});
    addLevel(tree, "Twig",
             {.count = 4,
              .start = 0.2,
              .end = 0.85,
              .angle = 35,
              .tipAngle = 25,
              .rise = 0.35,
              .length = 0.42,
              .bend = -0.3,
              .gnarl = 0.2,
              .variation = 0.7});
    addLeaves(tree, "Leaves",
              {.count = 2200,
               .start = 0.2,
               .scatter = 0.15,
               .splay = 35,
               .droop = -0.15,
               .size = 1.35,
               .twig = TwigKind::Poplar,
               .color = rgb(0xe0f0e0),
               .secondColor = rgb(0xfffcc0),
               .seasons = deciduous(0xd8b434)});
}

void pine(Species& tree) {
    setOutline(tree, {.seed = 4,
                      .height = 19,
                      .trunkRadius = 0.33,
                      .crownShape = CrownShape::Cone,
                      .crownWidth = 10,
                      .crownBase = 0.08,
                      .sway = 0.7,
                      .bark = BarkKind::Plated});
    addLevel(tree, "Trunk",
             {.count = 1, .angle = 0.5, .tipAngle = 0.5, .length = 1, .gnarl = 0.04, .taper = 0.75, .leafWeight = 0.3});
    addLevel(tree, "Bough",
             {.count = 75,
              .whorl = 5,
              .start = 0.17,
              .end = 0.92,
              .angle = 100,
              .tipAngle = 58,
              .rise = 0,
              .length = 0.95,
              .bend = -0.4,
              .gnarl = 0.15,
              .variation = 0.45,
              .thickness = 0.8,
              .leafWeight = 1.3});
    addLevel(tree, "Shoot",
             {.count = 4,
              .start = 0.35,
              .end = 0.85,
              .angle = 42,
              .tipAngle = 34,
              .rise = -0.08,
              .length = 0.36,
              .bend = -0.2,
              .gnarl = 0.1,
              .thickness = 0.7});
    addLeaves(tree, "Needles",
              {.count = 2800,
               .start = 0.25,
               .scatter = 0.05,
               .splay = 34,
               .spiral = 180,
               .droop = 0.08,
               .size = 1.25,
               .tipSize = 0.62,
               .twig = TwigKind::Pine,
               .color = rgb(0xf0f4e0),
               .secondColor = rgb(0xffffb8),
               .facing = LeafFacing::Fixed,
               .turning = {.guardAngle = 28}});
}

void palm(Species& tree) {
    setOutline(tree, {.seed = 1,
                      .height = 11,
                      .trunkRadius = 0.24,
                      .crownShape = CrownShape::None,
                      .crownWidth = 8.4,
                      .crownBase = 0.6,
                      .sway = 1.6,
                      .bark = BarkKind::Ringed});
    addLevel(tree, "Trunk",
             {.count = 1,
              .angle = 9,
              .tipAngle = 9,
              .rise = 0,
              .length = 0.88,
              .bend = -0.28,
              .gnarl = 0.04,
              .taper = 0.32,
              .leafWeight = 0});
    addLevel(tree, "Frond",
             {.count = 26,
              .start = 0.965,
              .end = 1,
              .angle = 128,
              .tipAngle = 24,
              .rise = 0,
              .length = 1,
              .bend = 0.72,
              .gnarl = 0,
              .variation = 0.35,
              .thickness = 0.6,
              .taper = 0.9});
    addLeaves(tree, "Leaflets",
              {.count = 936,
               .sharing = LeafSharing::Equal,
               .start = 0.17,
               .splay = 56,
               .spiral = 180,
               .droop = 0.24,
               .size = 1.15,
               .sizeVariation = 0.12,
               .tipSize = 0.5,
               .twig = TwigKind::Palm,
               .color = rgb(0xe0f4e0),
               .secondColor = rgb(0xfff8b0),
               .facing = LeafFacing::Fixed});
}

void willow(Species& tree) {
    setOutline(tree, {.seed = 2,
                      .height = 12.5,
                      .trunkRadius = 0.5,
                      .crownShape = CrownShape::Dome,
                      .crownWidth = 14,
                      .crownBase = 0.04,
                      .sway = 1.6,
                      .bark = BarkKind::Ridged});
    addLevel(tree, "Trunk",
             {.count = 1, .angle = 6, .tipAngle = 6, .length = 0.42, .gnarl = 0.5, .taper = 0.15, .leafWeight = 0});
    addLevel(tree, "Limb",
             {.count = 9,
              .start = 0.5,
              .end = 1,
              .angle = 60,
              .tipAngle = 12,
              .rise = 0.05,
              .length = 0.88,
              .bend = 0.3,
              .gnarl = 0.6,
              .thickness = 1.1,
              .taper = 0.3,
              .leafWeight = 0});
    addLevel(tree, "Arch",
             {.count = 6,
              .start = 0.45,
              .end = 1,
              .angle = 68,
              .tipAngle = 50,
              .rise = -0.05,
              .length = 0.62,
              .bend = 0.8,
              .gnarl = 0.3,
              .variation = 0.7,
              .thickness = 0.6,
              .leafWeight = 1.1});
    addLevel(tree, "Whip",
             {.count = 4,
              .start = 0.45,
              .end = 1,
              .angle = 40,
              .tipAngle = 20,
              .rise = -0.86,
              .length = 3.2,
              .bend = 0.2,
              .gnarl = 0.05,
              .variation = 1,
              .thickness = 0.25,
              .ghost = true});
    addLeaves(tree, "Leaves",
              {.count = 2500,
               .start = 0.02,
               .scatter = 0.12,
               .splay = 25,
               .droop = 0.62,
               .size = 1.6,
               .twig = TwigKind::Willow,
               .color = rgb(0xe4f4dc),
               .secondColor = rgb(0xfffcc0),
               .seasons = deciduous(0xc8b440)});
}

void cherry(Species& tree) {
    constexpr SeasonLook bare{.share = 0};
    setOutline(tree, {.seed = 6,
                      .height = 7.5,
                      .trunkRadius = 0.24,
                      .crownShape = CrownShape::Round,
                      .crownWidth = 10,
                      .crownBase = 0.24,
                      .sway = 0.9,
                      .bark = BarkKind::Smooth});
    addLevel(tree, "Trunk",
             {.count = 1, .angle = 4, .tipAngle = 4, .length = 0.33, .gnarl = 0.5, .taper = 0.1, .leafWeight = 0});
    addLevel(tree, "Limb",
             {.count = 7,
              .start = 0.66,
              .end = 1,
              .angle = 68,
              .tipAngle = 18,
              .rise = 0.03,
              .length = 0.88,
              .bend = 0.2,
              .gnarl = 0.7,
              .variation = 0.45,
              .thickness = 1.15,
              .taper = 0.3,
              .leafWeight = 0});
    addLevel(tree, "Branch",
             {.count = 7,
              .start = 0.3,
              .end = 1,
              .angle = 55,
              .tipAngle = 28,
              .rise = 0.05,
              .length = 0.7,
              .gnarl = 0.8,
              .variation = 0.8,
              .taper = 0.35,
              .leafWeight = 0.5});
    addLevel(tree, "Twig",
             {.count = 4,
              .start = 0.3,
              .end = 0.95,
              .angle = 50,
              .tipAngle = 30,
              .rise = 0,
              .length = 0.66,
              .gnarl = 0.6,
              .variation = 0.8});
    addLeaves(tree, "Blossom",
              {.count = 1500,
               .start = 0.25,
               .scatter = 0.06,
               .splay = 42,
               .size = 0.85,
               .twig = TwigKind::Blossom,
               .color = rgb(0xf0eeee),
               .secondColor = rgb(0xf0d4de)})
        .seasons = {{{}, {}, bare, bare}};
    addLeaves(tree, "Autumn leaves",
              {.count = 1200, .scatter = 0.1, .droop = 0.2, .size = 0.9, .twig = TwigKind::Poplar})
        .seasons = {{bare, bare, {.turn = 1, .color = rgb(0xc8582c)}, bare}};
}

void bush(Species& tree) {
    setOutline(tree, {.seed = 1,
                      .height = 2,
                      .trunkRadius = 0.07,
                      .crownShape = CrownShape::Dome,
                      .crownWidth = 2.9,
                      .crownBase = 0.02,
                      .sway = 0.8,
                      .bark = BarkKind::Smooth});
    addLevel(tree, "Stem",
             {.count = 11,
              .angle = 74,
              .tipAngle = 8,
              .rise = 0.05,
              .length = 0.68,
              .bend = -0.2,
              .gnarl = 0.6,
              .variation = 0.5,
              .leafWeight = 0.4});
    addLevel(tree, "Twig",
             {.count = 7,
              .start = 0.25,
              .end = 1,
              .angle = 58,
              .tipAngle = 30,
              .rise = 0.08,
              .length = 0.6,
              .gnarl = 0.6,
              .variation = 0.9});
    addLeaves(tree, "Leaves",
              {.count = 700,
               .start = 0.35,
               .scatter = 0.06,
               .splay = 50,
               .size = 0.48,
               .twig = TwigKind::Shrub,
               .color = rgb(0xe8dcdc),
               .secondColor = rgb(0xfff0c0)});
}

constexpr std::array<void (*)(Species&), presetNames.size()> recipes{oak,  birch,  poplar, pine,
                                                                     palm, willow, cherry, bush};

} // namespace

Species presetSpecies(std::string_view name, const Id& id) {
    Species species{{id, std::string(name)}};
    recipes.at(std::ranges::find(presetNames, name) - presetNames.begin())(species);
    return grown(species);
}

} // namespace grandstand
