#include "core/art/plants/PlantArt.h"

#include "core/art/plants/Shoots.h"
#include "core/base/Hash.h"

namespace grandstand::plants {
namespace {

/// How leaves sit on a shoot.
struct Leafing {
    int rosette; ///< Leaves at the tip.
    float spacing;
    float bareShare; ///< Of the shoot's length, from its start.
    float splay;     ///< The angle between a leaf and the shoot.
    float scatter;   ///< The most that a leaf strays from that angle.
};

struct Broadleaf {
    Forking forking;
    Leafing leafing;
    Foliage foliage;
    glm::vec3 wood;
};

constexpr Broadleaf oakTwig{
    .forking = {.forkCount = 6,
                .forkAngle = 1.02F,
                .forkLength = 0.45F,
                .taper = 0.38F,
                .upsweep = 0.25F,
                .zigzag = 0.28F,
                .spurSpacing = 0.19F,
                .spurLength = 0.15F,
                .radius = 0.008F},
    .leafing = {.rosette = 4, .spacing = 0.062F, .bareShare = 0.25F, .splay = 1.05F, .scatter = 0.3F},
    .foliage = {.shape = BladeShape::Lobed,
                .length = 0.126F,
                .breadth = 0.6F,
                .shaded = {46, 78, 34},
                .sunlit = {100, 134, 54}},
    .wood = {84, 68, 50}};
constexpr Broadleaf birchTwig{
    .forking = {.forkCount = 6,
                .forkAngle = 0.9F,
                .forkLength = 0.54F,
                .taper = 0.35F,
                .upsweep = 0.25F,
                .zigzag = 0.14F,
                .spurSpacing = 0.27F,
                .spurLength = 0.19F,
                .radius = 0.005F},
    .leafing = {.rosette = 1, .spacing = 0.034F, .bareShare = 0.18F, .splay = 0.95F, .scatter = 0.55F},
    .foliage = {.shape = BladeShape::Triangular,
                .length = 0.102F,
                .breadth = 0.66F,
                .shaded = {86, 120, 48},
                .sunlit = {148, 174, 78}},
    .wood = {62, 42, 36}};
constexpr Broadleaf poplarTwig{
    .forking = {.forkCount = 6,
                .forkAngle = 1.08F,
                .forkLength = 0.6F,
                .taper = 0.48F,
                .upsweep = 0.78F,
                .zigzag = 0.07F,
                .spurSpacing = 0.4F,
                .spurLength = 0.18F,
                .radius = 0.007F},
    .leafing = {.rosette = 1, .spacing = 0.034F, .bareShare = 0.16F, .splay = 0.8F, .scatter = 0.45F},
    .foliage = {.shape = BladeShape::Heart,
                .length = 0.106F,
                .breadth = 0.74F,
                .shaded = {54, 94, 40},
                .sunlit = {110, 152, 62}},
    .wood = {112, 102, 76}};
constexpr Broadleaf shrubTwig{
    .forking = {.forkCount = 7,
                .forkAngle = 1.0F,
                .forkLength = 0.5F,
                .taper = 0.42F,
                .upsweep = 0.3F,
                .zigzag = 0.14F,
                .spurSpacing = 0.21F,
                .spurLength = 0.14F,
                .radius = 0.006F},
    .leafing = {.rosette = 3, .spacing = 0.028F, .bareShare = 0.12F, .splay = 0.9F, .scatter = 0.3F},
    .foliage = {.shape = BladeShape::Oval,
                .length = 0.082F,
                .breadth = 0.56F,
                .shaded = {38, 72, 36},
                .sunlit = {92, 134, 56}},
    .wood = {82, 70, 48}};

void addLeaves(Spray& spray, const Shoot& shoot, const Foliage& foliage, const Leafing& leafing) {
    // Leaves of one shoot share a tone, so that clusters still show once single leaves are too small to see.
    const float tone = 1 + 0.09F * jitter(shoot.seed, 0, 5);
    const auto add = [&](float share, float splay, std::uint32_t seed) {
        const float angle = shoot.angleAt(share) + splay + leafing.scatter * jitter(seed, -1);
        spray.blades.push_back(bladeOf(foliage, shoot.pointAt(share), angle, seed));
        spray.blades.back().color *= tone;
    };
    for (int i = 0; i < leafing.rosette; ++i) {
        add(1, 0.95F * (static_cast<float>(i) - shareOf(leafing.rosette - 1, 2)), hashOf(shoot.seed, i, 6));
    }
    const int count = static_cast<int>(shoot.length * (1 - leafing.bareShare) / leafing.spacing);
    for (int i = 0; i < count; ++i) {
        const std::uint32_t seed = hashOf(shoot.seed, i, 7);
        const float rank = shareOf(i, count) + 0.7F * chance(seed, -2) * shareOf(1, count);
        add(glm::mix(leafing.bareShare, 1.0F, rank), sideOf(i) * leafing.splay, seed);
    }
}

Spray broadleafSpray(const Broadleaf& plant, int variant, std::uint32_t seed) {
    Spray spray;
    for (const Shoot& shoot : branchOut(plant.forking, variant, seed)) {
        spray.addWood(shoot, plant.wood);
        addLeaves(spray, shoot, plant.foliage, plant.leafing);
    }
    return spray;
}

Spray pineSpray(int variant, std::uint32_t seed) {
    constexpr Forking forking{.forkCount = 9,
                              .forkAngle = 1.0F,
                              .forkLength = 0.52F,
                              .taper = 0.55F,
                              .upsweep = 0.25F,
                              .zigzag = 0.08F,
                              .spurSpacing = 0.125F,
                              .spurLength = 0.125F,
                              .radius = 0.009F};
    constexpr glm::vec3 shaded{20, 42, 34};
    constexpr glm::vec3 sunlit{80, 118, 84};
    constexpr glm::vec3 newGrowth{104, 138, 84};
    constexpr float needleSpacing = 0.0019F;
    const std::vector<Shoot> shoots = branchOut(forking, variant, seed);
    Spray spray;
    for (const Shoot& shoot : shoots) {
        spray.addWood(shoot, {88, 62, 44});
    }
    for (const Shoot& shoot : shoots) {
        const float bareShare = 0.13F * std::min(shoot.length / 0.3F, 1.0F);
        const float shootTone = chance(shoot.seed, 0, 5);
        const int count = static_cast<int>(shoot.length * (1 - bareShare) / needleSpacing);
        for (int i = 0; i < count; ++i) {
            const std::uint32_t needle = hashOf(shoot.seed, i, 6);
            const float share = glm::mix(bareShare, 1.0F, std::min(1.08F * chance(needle, 0), 1.0F));
            // Needles stand all round the shoot, so those that face the viewer look short and lie along it.
            const float round = std::sin(fullTurn * chance(needle, 1));
            const float angle = shoot.angleAt(share) + round * (0.7F + 0.25F * jitter(needle, 2));
            const float length = 0.06F * (0.8F + 0.2F * std::abs(round) + 0.2F * jitter(needle, 3));
            const float lit = 0.3F * shareOf(i, count) + 0.4F * chance(needle, 4) + 0.3F * shootTone;
            const float fresh = std::max(1 - (1 - share) * shoot.length / 0.07F, 0.0F) * lit;
            const glm::vec2 base = shoot.pointAt(share);
            spray.sticks.push_back({base, base + heading(angle) * length, 0.0026F, 0.001F,
                                    glm::mix(glm::mix(shaded, sunlit, lit), newGrowth, fresh)});
        }
    }
    return spray;
}

Spray palmSpray(std::uint32_t seed) {
    constexpr glm::vec3 shaded{56, 92, 40};
    constexpr glm::vec3 sunlit{112, 144, 58};
    constexpr int count = 7;
    Spray spray;
    for (int i = 0; i < count; ++i) {
        const std::uint32_t leaflet = hashOf(seed, i);
        const float spread = 2 * shareOf(i, count - 1) - 1;
        const float angle = 0.44F * spread + 0.03F * jitter(leaflet, 0);
        const float layer = chance(leaflet, 1);
        spray.blades.push_back({.shape = BladeShape::Leaflet,
                                .base = {0.5F, 0},
                                .axis = heading(angle) * (1.02F - 0.1F * chance(leaflet, 2) - 0.04F * std::abs(spread)),
                                .halfWidth = 0.044F + 0.005F * jitter(leaflet, 3),
                                .curl = -0.75F * spread + 0.35F * jitter(leaflet, 4),
                                .phase = chance(leaflet, 5),
                                .color = glm::mix(shaded, sunlit, 0.2F + 0.7F * layer),
                                .layer = layer});
    }
    return spray;
}

Spray willowSpray(std::uint32_t seed) {
    constexpr Foliage foliage{.shape = BladeShape::Lance,
                              .length = 0.12F,
                              .breadth = 0.2F,
                              .shaded = {98, 130, 68},
                              .sunlit = {162, 186, 116}};
    constexpr Leafing leafing{.rosette = 1, .spacing = 0.019F, .bareShare = 0.05F, .splay = 0.34F, .scatter = 0.28F};
    constexpr int count = 6;
    Spray spray;
    for (int i = 0; i < count; ++i) {
        const std::uint32_t whipSeed = hashOf(seed, i);
        const float spread = 2 * shareOf(i, count - 1) - 1 + 0.1F * jitter(whipSeed, -1);
        // Each whip arches away from the stem point, then runs straight under its own weight.
        constexpr int spans = 20;
        const float height = 0.93F - 0.26F * chance(whipSeed, -2) * (i == count / 2 ? 0.0F : 1.0F);
        Shoot whip{{}, height + 0.15F * std::abs(spread), 0.0035F, whipSeed};
        for (int joint = 0; joint <= spans; ++joint) {
            const float t = shareOf(joint, spans);
            const float sway = 0.014F * t * std::sin(6 * t + fullTurn * chance(whipSeed, -3));
            whip.joints.emplace_back(0.5F + 0.37F * spread * (1 - std::exp(-3.2F * t)) + sway,
                                     height * t * (0.85F + 0.15F * t));
        }
        spray.addWood(whip, {138, 128, 62});
        addLeaves(spray, whip, foliage, leafing);
    }
    return spray;
}

Spray blossomSpray(int variant, std::uint32_t seed) {
    constexpr Forking forking{.forkCount = 6,
                              .forkAngle = 1.0F,
                              .forkLength = 0.54F,
                              .taper = 0.38F,
                              .upsweep = 0.3F,
                              .zigzag = 0.2F,
                              .spurSpacing = 0.23F,
                              .spurLength = 0.16F,
                              .radius = 0.009F};
    constexpr Foliage flowers{.shape = BladeShape::Flower,
                              .length = 0.052F,
                              .breadth = 1,
                              .shaded = {224, 168, 188},
                              .sunlit = {253, 232, 237}};
    constexpr Foliage leaves{.shape = BladeShape::Oval,
                             .length = 0.07F,
                             .breadth = 0.42F,
                             .shaded = {112, 74, 46},
                             .sunlit = {146, 118, 58}};
    constexpr float clusterSpacing = 0.088F;
    Spray spray;
    for (const Shoot& shoot : branchOut(forking, variant, seed)) {
        spray.addWood(shoot, {58, 40, 38});
        const int count = 1 + static_cast<int>(0.8F * shoot.length / clusterSpacing);
        for (int i = 0; i < count; ++i) {
            const std::uint32_t cluster = hashOf(shoot.seed, i, 5);
            const float share =
                1 - (static_cast<float>(i) + 0.3F * chance(cluster, -1)) * clusterSpacing / shoot.length;
            const glm::vec2 center =
                shoot.pointAt(share) + 0.014F * glm::vec2(jitter(cluster, -2), jitter(cluster, -3));
            const int flowerCount = 5 + static_cast<int>(5 * chance(cluster, -4));
            for (int j = 0; j < flowerCount; ++j) {
                const float angle = fullTurn * (shareOf(j, flowerCount) + 0.1F * jitter(cluster, j, 0));
                const glm::vec2 base = center + heading(angle) * (0.003F + 0.024F * jitter(cluster, j, 1));
                spray.blades.push_back(bladeOf(flowers, base, angle, hashOf(cluster, j)));
                spray.blades.back().layer = 0.35F + 0.65F * spray.blades.back().layer;
            }
            if (chance(cluster, -5) < 0.3F) {
                const float angle = shoot.angleAt(share) + 1.2F * jitter(cluster, -6);
                spray.blades.push_back(bladeOf(leaves, center + 0.02F * heading(angle), angle, cluster));
                spray.blades.back().layer *= 0.6F;
            }
        }
    }
    return spray;
}

Spray sprayOf(TwigKind kind, int variant) {
    const std::uint32_t seed = hashOf(kind, variant);
    switch (kind) {
    case TwigKind::Birch:
        return broadleafSpray(birchTwig, variant, seed);
    case TwigKind::Poplar:
        return broadleafSpray(poplarTwig, variant, seed);
    case TwigKind::Pine:
        return pineSpray(variant, seed);
    case TwigKind::Palm:
        return palmSpray(seed);
    case TwigKind::Willow:
        return willowSpray(seed);
    case TwigKind::Blossom:
        return blossomSpray(variant, seed);
    case TwigKind::Shrub:
        return broadleafSpray(shrubTwig, variant, seed);
    case TwigKind::Oak:
        break;
    }
    return broadleafSpray(oakTwig, variant, seed);
}

} // namespace
} // namespace grandstand::plants

namespace grandstand {

Image drawTwig(TwigKind kind, int variant, int size) {
    return plants::paintSpray(plants::sprayOf(kind, variant), size);
}

} // namespace grandstand
