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

// Each habit lists: forks, their angle, length, taper, upsweep, zigzag, spur spacing, spur length, radius.
constexpr Broadleaf oakTwig{{6, 1.02F, 0.45F, 0.38F, 0.25F, 0.28F, 0.19F, 0.15F, 0.008F},
                            {4, 0.062F, 0.25F, 1.05F, 0.3F},
                            {BladeShape::Lobed, 0.126F, 0.6F, {46, 78, 34}, {100, 134, 54}},
                            {84, 68, 50}};
constexpr Broadleaf birchTwig{{6, 0.9F, 0.54F, 0.35F, 0.25F, 0.14F, 0.27F, 0.19F, 0.005F},
                              {1, 0.034F, 0.18F, 0.95F, 0.55F},
                              {BladeShape::Triangular, 0.102F, 0.66F, {86, 120, 48}, {148, 174, 78}},
                              {62, 42, 36}};
constexpr Broadleaf poplarTwig{{6, 1.08F, 0.6F, 0.48F, 0.78F, 0.07F, 0.4F, 0.18F, 0.007F},
                               {1, 0.034F, 0.16F, 0.8F, 0.45F},
                               {BladeShape::Heart, 0.106F, 0.74F, {54, 94, 40}, {110, 152, 62}},
                               {112, 102, 76}};
constexpr Broadleaf shrubTwig{{7, 1.0F, 0.5F, 0.42F, 0.3F, 0.14F, 0.21F, 0.14F, 0.006F},
                              {3, 0.028F, 0.12F, 0.9F, 0.3F},
                              {BladeShape::Oval, 0.082F, 0.56F, {38, 72, 36}, {92, 134, 56}},
                              {82, 70, 48}};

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
    constexpr Forking forking{9, 1.0F, 0.52F, 0.55F, 0.25F, 0.08F, 0.125F, 0.125F, 0.009F};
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
    constexpr Foliage foliage{BladeShape::Lance, 0.12F, 0.2F, {98, 130, 68}, {162, 186, 116}};
    constexpr Leafing leafing{1, 0.019F, 0.05F, 0.34F, 0.28F};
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
    constexpr Forking forking{6, 1.0F, 0.54F, 0.38F, 0.3F, 0.2F, 0.23F, 0.16F, 0.009F};
    constexpr Foliage flowers{BladeShape::Flower, 0.052F, 1, {224, 168, 188}, {253, 232, 237}};
    constexpr Foliage leaves{BladeShape::Oval, 0.07F, 0.42F, {112, 74, 46}, {146, 118, 58}};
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
