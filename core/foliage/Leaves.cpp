#include "core/foliage/Leaves.h"

#include "core/base/Hash.h"

#include <numeric>

namespace grandstand {
namespace {

enum LeafPurpose {
    Spiral = 1,
    Roll,
    Size,
    SpriteChoice,
    ClumpTint,
    OwnTint,
    ScatterHeight,
    ScatterYaw,
    ScatterDistance
};

constexpr float goldenAngle = 2.39996F;

glm::vec3 pointInBall(std::uint32_t seed) {
    const float y = jitter(seed, ScatterHeight);
    return (facing(fullTurn * chance(seed, ScatterYaw)) * std::sqrt(1 - y * y) + worldUp * y) *
           std::cbrt(chance(seed, ScatterDistance));
}

glm::vec3 turnedAbout(glm::vec3 axis, glm::vec3 perpendicular, float angle) {
    return perpendicular * std::cos(angle) + glm::cross(axis, perpendicular) * std::sin(angle);
}

LeafRecord placeLeaf(const LeafGroup& group, const Limb& limb, std::uint32_t branchSeed, int index, int count) {
    const std::uint32_t seed = hashOf(branchSeed, index);
    const float u = count == 1 ? 1
                               : glm::mix(static_cast<float>(group.start), 1.0F,
                                          static_cast<float>(index) / static_cast<float>(count - 1));
    const glm::vec3 tangent = limb.tangent(u);
    const glm::vec3 aside =
        turnedAbout(tangent, anyPerpendicular(tangent),
                    fullTurn * chance(branchSeed, Spiral) + goldenAngle * static_cast<float>(index));
    const auto splay = static_cast<float>(glm::radians(group.splay));

    LeafRecord leaf{.anchor = limb.at(u) + pointInBall(seed) * static_cast<float>(group.scatter)};
    leaf.stem = packDirection(tangent * std::cos(splay) + aside * std::sin(splay));
    const glm::vec3 stem = unpackDirection(leaf.stem);
    // As placed, a leaf turns its face to the sky or, where it points straight up, to +Z.
    glm::vec3 normal = unitOr(worldUp - stem * stem.y, {0, 0, 1});
    if (group.facing == LeafFacing::Random) {
        normal = turnedAbout(stem, normal, fullTurn * chance(seed, Roll));
    }
    leaf.normal = packDirection(normal);
    leaf.size = toByte(1 - static_cast<float>(group.sizeVariation) * chance(seed, Size));
    leaf.tint = toByte(0.75F * chance(branchSeed, ClumpTint) + 0.25F * chance(seed, OwnTint));
    leaf.sprite = static_cast<std::uint8_t>(hashOf(seed, SpriteChoice));
    return leaf;
}

/// Lights the crown as a rounded mass of clumps: normals bend outwards, and leaves deep inside or low down get less
/// sky.
void shadeCrown(std::span<LeafRecord> leaves, std::span<const Limb> limbs, float leafSize) {
    Bounds crown;
    for (const LeafRecord& leaf : leaves) {
        crown.add(leaf.anchor);
    }
    const glm::vec3 radii = (crown.high - crown.low + leafSize) / 2.0F;
    for (LeafRecord& leaf : leaves) {
        const glm::vec3 middle = leaf.anchor + unpackDirection(leaf.stem) * (leafSize / 2);
        const glm::vec3 inCrown = (middle - crown.center()) / radii;
        const glm::vec3 inClump = unitOr(middle - limbs[leaf.branch].at(0.6F), worldUp);
        leaf.lightNormal = packDirection(unitOr(inCrown + 0.6F * inClump + 0.25F * worldUp, worldUp));
        leaf.openness = toByte(glm::mix(
            0.3F, 1.0F, glm::smoothstep(0.25F, 1.1F, glm::length(inCrown) + 0.25F * inCrown.y + 0.15F * inClump.y)));
    }
}

} // namespace

std::vector<int> shareOut(int total, std::span<const double> weights) {
    std::vector<int> shares(weights.size());
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (sum <= 0) {
        return shares;
    }
    std::vector<std::pair<double, std::size_t>> remainders;
    int left = total;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const double exact = total * weights[index] / sum;
        shares[index] = static_cast<int>(exact);
        left -= shares[index];
        remainders.emplace_back(shares[index] - exact, index);
    }
    std::sort(remainders.begin(), remainders.end());
    for (int extra = 0; extra < left; ++extra) {
        ++shares[remainders[extra].second];
    }
    return shares;
}

std::vector<LeafRecord> placeLeaves(const Species& species, std::span<const Limb> limbs, const LeafGroup& group,
                                    int spriteCount) {
    std::vector<double> weights;
    for (const Branch& branch : species.branches) {
        // The floor lets branches of no length still take leaves where there are no others.
        weights.push_back(branch.leafWeight *
                          (group.sharing == LeafSharing::ByLength ? std::max(branch.length, 1e-9) : 1));
    }
    const std::vector<int> counts = shareOut(group.count, weights);
    std::vector<LeafRecord> leaves;
    for (std::size_t branch = 0; branch < limbs.size(); ++branch) {
        const std::uint32_t seed = hashOf(seedOf(group.id), seedOf(species.branches[branch].id));
        for (int index = 0; index < counts[branch]; ++index) {
            LeafRecord& leaf = leaves.emplace_back(placeLeaf(group, limbs[branch], seed, index, counts[branch]));
            leaf.branch = static_cast<std::uint16_t>(branch);
            leaf.sprite %= spriteCount;
        }
    }
    shadeCrown(leaves, limbs, static_cast<float>(group.size));
    return leaves;
}

} // namespace grandstand
