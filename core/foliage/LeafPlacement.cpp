#include "core/foliage/LeafPlacement.h"

#include "core/base/Hash.h"
#include "core/foliage/LeafVolumes.h"
#include "core/project/Limits.h"
#include "core/runtime/plants/LeafOrientation.h"

#include <numeric>

namespace grandstand {
namespace {

/// A table keeps each leaf's choice among the built-in twigs.
constexpr int frozenSpriteCount = 4;
constexpr float clumpsPerRadius = 2.5F;

enum class LeafTrait { Spiral, Roll, Size, Sprite, ClumpTint, OwnTint, Place, Spread };

glm::vec3 turnedAbout(glm::vec3 axis, glm::vec3 perpendicular, float angle) {
    return perpendicular * std::cos(angle) + glm::cross(axis, perpendicular) * std::sin(angle);
}

/// `placed`, unless the group faces at random.
PackedDirection facingOf(const LeafGroup& group, glm::vec3 stem, glm::vec3 placed, std::uint32_t seed) {
    if (group.facing != LeafFacing::Random) {
        return packDirection(placed);
    }
    return packDirection(group.turning.spread == LeafSpread::Stem
                             ? turnedAbout(stem, anyPerpendicular(stem), fullTurn * chance(seed, LeafTrait::Roll))
                             : spreadDirection(group.turning, hashOf(seed, LeafTrait::Spread)));
}

/// Where a leaf grows, and the direction that it splays from.
struct LeafSite {
    glm::vec3 anchor{0};
    glm::vec3 axis{0, 1, 0};
    /// Round the axis, in radians from the level.
    float turn = 0;
    float size = 1;
    std::uint32_t clump = 0;
    std::uint32_t seed = 0;
    std::uint16_t branch = noBranch;
};

/// A step at a time for all the sites, since a processor overlaps short steps and waits on a long one.
std::vector<LeafRecord> leavesAt(const LeafGroup& group, std::span<const LeafSite> sites) {
    const auto splay = static_cast<float>(glm::radians(group.splay));
    const float along = std::cos(splay);
    const float aside = std::sin(splay);
    const auto droop = static_cast<float>(group.droop);
    std::vector<glm::vec3> ways(sites.size());
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const LeafSite& site = sites[index];
        ways[index] = site.axis * along + turnedAbout(site.axis, anyPerpendicular(site.axis), site.turn) * aside;
    }
    std::vector<LeafRecord> leaves(sites.size());
    for (std::size_t index = 0; index < sites.size(); ++index) {
        leaves[index].stem = packDirection(unitOr(ways[index] * (1 - std::abs(droop)) - worldUp * droop, ways[index]));
    }
    std::ranges::transform(leaves, ways.begin(), unpackDirection, &LeafRecord::stem);
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const LeafSite& site = sites[index];
        const glm::vec3 stem = ways[index];
        LeafRecord& leaf = leaves[index];
        leaf.anchor = site.anchor;
        leaf.branch = site.branch;
        // As placed, a leaf turns its face to the sky or, where it points straight up, to +Z.
        leaf.normal = facingOf(group, stem, unitOr(worldUp - stem * stem.y, {0, 0, 1}), site.seed);
        leaf.size =
            toByte(site.size * (1 - static_cast<float>(group.sizeVariation) * chance(site.seed, LeafTrait::Size)));
        constexpr float clumpTintWeight = 0.75F;
        constexpr float ownTintWeight = 0.25F;
        leaf.tint = toByte(clumpTintWeight * chance(site.clump, LeafTrait::ClumpTint) +
                           ownTintWeight * chance(site.seed, LeafTrait::OwnTint));
        leaf.sprite = static_cast<std::uint8_t>(hashOf(site.seed, LeafTrait::Sprite));
    }
    return leaves;
}

std::vector<LeafSite> sitesOnBranches(const Species& species, std::span<const CenterLine> centerLines,
                                      const LeafGroup& group, std::uint32_t groupSeed) {
    std::vector<double> weights;
    for (const Branch& branch : species.branches) {
        // The floor lets branches of no length still take leaves where there are no others.
        weights.push_back(branch.leafWeight *
                          (group.sharing == LeafSharing::ByLength ? std::max(branch.length, 1e-9) : 1));
    }
    const auto total = static_cast<int>(std::min<std::size_t>(leafCountOf(species, group), maxGroupLeaves));
    const std::vector<int> counts = shareOut(total, weights);
    std::vector<LeafSite> sites;
    sites.reserve(total);
    for (std::size_t branch = 0; branch < centerLines.size(); ++branch) {
        const CenterLine& centerLine = centerLines[branch];
        const std::uint32_t branchSeed = hashOf(groupSeed, species.branches[branch].seed());
        // The twigs on one limb make a clump. Limbs on the trunk are each their own.
        const bool isTwig = centerLine.parent && centerLines[*centerLine.parent].parent;
        const std::uint32_t clump = hashOf(groupSeed, species.branches[isTwig ? *centerLine.parent : branch].seed());
        const float firstTurn = group.spiral == 180 ? 0 : fullTurn * chance(branchSeed, LeafTrait::Spiral);
        for (int index = 0; index < counts[branch]; ++index) {
            const double part = counts[branch] == 1 ? 1 : index / (counts[branch] - 1.0);
            const Ray line = centerLine.rayAt(static_cast<float>(glm::mix(group.start, 1.0, part)));
            const double turns = group.spiral * index / 360;
            sites.emplace_back() = {.anchor = line.origin,
                                    .axis = line.direction,
                                    .turn = firstTurn + fullTurn * static_cast<float>(turns - std::trunc(turns)),
                                    .size = static_cast<float>(glm::mix(1.0, group.tipSize, part * part)),
                                    .clump = clump,
                                    .seed = hashOf(branchSeed, index),
                                    .branch = static_cast<std::uint16_t>(branch)};
        }
    }
    for (LeafSite& site : sites) {
        site.anchor += pointInBall(hashOf(site.seed, LeafTrait::Place)) * static_cast<float>(group.scatter);
    }
    return sites;
}

std::vector<LeafSite> sitesInVolume(const LeafGroup& group, std::uint32_t groupSeed) {
    const CurveSampler curves(group);
    std::vector<LeafSite> sites;
    for (int index = 0; index < group.count; ++index) {
        const std::uint32_t seed = hashOf(groupSeed, index);
        const std::uint32_t place = hashOf(seed, LeafTrait::Place);
        const glm::vec3 point = group.rule == LeafRule::Curves
                                    ? curves(place)
                                    : pointInVolume(group.volume, static_cast<float>(group.hollowness), place);
        const glm::ivec3 cell(glm::floor(clumpsPerRadius * point));
        sites.push_back({.anchor = group.center + glm::dvec3(point) * group.halfSize(),
                         .axis = unitOr(point, worldUp),
                         .turn = fullTurn * chance(seed, LeafTrait::Spiral),
                         .size = 1,
                         .clump = hashOf(groupSeed, cell.x, cell.y, cell.z),
                         .seed = seed});
    }
    return sites;
}

std::vector<LeafRecord> leavesOfTable(const LeafGroup& group) {
    std::vector<LeafRecord> leaves;
    for (const Leaf& leaf : group.leaves) {
        const glm::vec3 stem = unitOr(leaf.stem, worldUp);
        leaves.push_back({.anchor = leaf.position,
                          .stem = packDirection(stem),
                          .normal = facingOf(group, stem, unitOr(leaf.normal, anyPerpendicular(stem)), seedOf(leaf.id)),
                          .branch = noBranch,
                          .size = toByte(static_cast<float>(leaf.size)),
                          .sprite = static_cast<std::uint8_t>(leaf.sprite),
                          .tint = toByte(static_cast<float>(leaf.tint))});
    }
    return leaves;
}

/// None where all are white.
Records<CornerRecord> cornersOf(const LeafGroup& group) {
    std::vector<CornerRecord> records;
    bool coloured = false;
    for (const Leaf& leaf : group.leaves) {
        std::ranges::transform(leaf.corners, records.emplace_back().colors.begin(), [&](Color corner) {
            coloured = coloured || corner != Color(255) || leaf.color != Color(255);
            return toTexel(unitColor(corner) * unitColor(leaf.color));
        });
    }
    return coloured ? Records(std::move(records)) : Records<CornerRecord>();
}

bool turnsWithScreen(const LeafGroup& group) {
    return group.spreadAxis == SpreadAxis::Screen && group.turning.spread != LeafSpread::Stem;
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
    std::nth_element(remainders.begin(), remainders.begin() + left, remainders.end());
    for (int extra = 0; extra < left; ++extra) {
        ++shares[remainders[extra].second];
    }
    return shares;
}

std::vector<LeafRecord> placeLeaves(const Species& species, std::span<const CenterLine> centerLines,
                                    const LeafGroup& group, int spriteCount, int variant) {
    const std::uint32_t seed = hashOf(seedOf(group.id), species.seed, variant);
    std::vector<LeafRecord> leaves = group.rule == LeafRule::Table ? leavesOfTable(group)
                                     : group.fillsVolume()
                                         ? leavesAt(group, sitesInVolume(group, seed))
                                         : leavesAt(group, sitesOnBranches(species, centerLines, group, seed));
    for (LeafRecord& leaf : leaves) {
        leaf.sprite %= spriteCount;
    }
    return leaves;
}

Pack::LeafGroup packedGroup(const LeafGroup& group) {
    Pack::LeafGroup packed{group.turning};
    if (group.facing == LeafFacing::Random) {
        // A random facing is hashed into each leaf's record, so that it is fixed by the time it is drawn.
        packed.facing = turnsWithScreen(group) ? Pack::Facing::ScreenRandom : Pack::Facing::Fixed;
    } else {
        packed.facing = static_cast<Pack::Facing>(group.facing);
        packed.spread = LeafSpread::Any;
    }
    packed.size = glm::dvec2(group.size);
    packed.color = group.color;
    packed.secondColor = group.secondColor;
    packed.corners = group.rule == LeafRule::Table ? cornersOf(group) : Records<CornerRecord>();
    packed.seasons = group.seasons;
    return packed;
}

Result<> freezeLeaves(const Species& species, LeafGroup& group) {
    if (const std::size_t count = leafCountOf(species, group); count > maxTableLeaves) {
        return fail("The group has " + std::to_string(count) + " leaves, and a table holds at most " +
                    std::to_string(maxTableLeaves) + ".");
    }
    List<Leaf> rows;
    for (const LeafRecord& leaf : placeLeaves(species, buildSkeleton(species), group, frozenSpriteCount)) {
        rows.add({{newId()},
                  rounded<glm::dvec3>(leaf.anchor, 1000),
                  rounded<glm::dvec3>(unpackDirection(leaf.stem), 1000),
                  rounded<glm::dvec3>(unpackDirection(leaf.normal), 1000),
                  rounded(leaf.size / 255.0, 1000),
                  leaf.sprite,
                  rounded(leaf.tint / 255.0, 1000)});
    }
    group.leaves = rows;
    group.rule = LeafRule::Table;
    if (group.facing == LeafFacing::Random && !turnsWithScreen(group)) {
        group.facing = LeafFacing::Fixed;
    }
    return {};
}

} // namespace grandstand
