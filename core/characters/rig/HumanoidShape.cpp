#include "core/characters/rig/HumanoidShape.h"

namespace grandstand {
namespace {

using LimbPair = std::array<int, 2>;

glm::vec3 middleOfPair(const RestShape& shape, LimbPair pair) {
    return (shape.positionOf(pair[0]) + shape.positionOf(pair[1])) / 2.0F;
}

glm::vec3 axisOfPair(const RestShape& shape, LimbPair pair) {
    return unitOr(shape.carriedMiddleOf(pair[0]) - shape.carriedMiddleOf(pair[1]), glm::vec3(0));
}

LimbPair thighsOf(const HumanoidMap& map) {
    return {map[HumanoidBone::LeftThigh], map[HumanoidBone::RightThigh]};
}

LimbPair upperArmsOf(const HumanoidMap& map) {
    return {map[HumanoidBone::LeftUpperArm], map[HumanoidBone::RightUpperArm]};
}

/// Of the two together, from their joints to the middle of what they carry.
glm::vec3 directionOfPair(const RestShape& shape, LimbPair pair) {
    return unitOr((shape.carriedMiddleOf(pair[0]) + shape.carriedMiddleOf(pair[1])) / 2.0F - middleOfPair(shape, pair),
                  glm::vec3(0));
}

/// Children of one joint that are about each other's mirror image. One may hold a sword.
std::vector<LimbPair> mirroredPairsOf(const RestShape& shape) {
    constexpr float leastShare = 0.015F;
    const auto areAlike = [](float first, float second, float ratio) {
        return std::max(first, second) <= ratio * std::min(first, second) + 0.005F;
    };
    std::vector<int> limbs;
    for (int joint = 1; joint < shape.jointCount(); ++joint) {
        if (shape.carriedShareOf(joint) > leastShare) {
            limbs.push_back(joint);
        }
    }
    std::vector<LimbPair> pairs;
    for (const int first : limbs) {
        const glm::vec3 fork = shape.positionOf(shape.parentOf(first));
        for (const int second : limbs) {
            if (first < second && shape.parentOf(first) == shape.parentOf(second) &&
                areAlike(shape.carriedShareOf(first), shape.carriedShareOf(second), 3) &&
                areAlike(glm::distance(shape.positionOf(first), fork), glm::distance(shape.positionOf(second), fork),
                         1.1F)) {
                pairs.push_back({first, second});
            }
        }
    }
    return pairs;
}

/// Past the collarbones or the hip bones, which lead outwards from near the spine.
LimbPair pastGirdle(const RestShape& shape, LimbPair pair) {
    const std::array chains{shape.chainFrom(pair[0]), shape.chainFrom(pair[1])};
    const auto spanAt = [&](std::size_t link) {
        return glm::distance(shape.positionOf(chains[0][link]), shape.positionOf(chains[1][link]));
    };
    if (std::min(chains[0].size(), chains[1].size()) < 2) {
        return pair;
    }
    const auto lengthAt = [&](std::size_t link) {
        return link + 1 < chains[0].size()
                   ? glm::distance(shape.positionOf(chains[0][link]), shape.positionOf(chains[0][link + 1]))
                   : shape.reachOf(chains[0][link]) / 2;
    };
    const bool isGirdle = spanAt(0) < 0.6F * spanAt(1) && lengthAt(0) < 0.8F * lengthAt(1);
    return isGirdle ? LimbPair{chains[0][1], chains[1][1]} : pair;
}

/// The joint after `after` that lies nearest to `share` of the way along the limb, if any is near.
int jointAlongLimb(const RestShape& shape, int limb, int after, float share) {
    const float reach = shape.reachOf(limb);
    int nearest = -1;
    float least = 0.24F * reach;
    for (const int joint : shape.chainFrom(after)) {
        const float miss = std::abs(glm::distance(shape.positionOf(joint), shape.positionOf(limb)) - share * reach);
        if (joint != after && miss < least) {
            nearest = joint;
            // Fingers and toes start close behind it.
            least = miss - 0.12F * reach;
        }
    }
    return nearest;
}

} // namespace

HumanoidMap limbsByShape(const RestShape& shape) {
    using enum HumanoidBone;
    const std::vector<LimbPair> pairs = mirroredPairsOf(shape);
    HumanoidMap best;
    float most = 0;
    for (const LimbPair legs : pairs) {
        for (LimbPair arms : pairs) {
            const float parallel = glm::dot(axisOfPair(shape, legs), axisOfPair(shape, arms));
            const float share = std::min(shape.carriedShareOf(legs[0]), shape.carriedShareOf(legs[1])) *
                                std::min(shape.carriedShareOf(arms[0]), shape.carriedShareOf(arms[1]));
            const auto holdsOther = [&](LimbPair outer, LimbPair inner) {
                return shape.isUnder(inner[0], outer[0]) || shape.isUnder(inner[0], outer[1]) ||
                       shape.isUnder(inner[1], outer[0]) || shape.isUnder(inner[1], outer[1]);
            };
            if (std::abs(parallel) < 0.85F || share <= most || holdsOther(legs, arms) || holdsOther(arms, legs)) {
                continue;
            }
            if (parallel < 0) {
                std::swap(arms[0], arms[1]);
            }
            HumanoidMap map;
            std::tie(map[LeftThigh], map[RightThigh]) = std::tuple_cat(pastGirdle(shape, legs));
            std::tie(map[LeftUpperArm], map[RightUpperArm]) = std::tuple_cat(pastGirdle(shape, arms));
            const glm::vec3 up = trunkAxisOf(shape, map);
            if (glm::dot(directionOfPair(shape, thighsOf(map)), up) < -0.85F &&
                std::abs(glm::dot(axisOfPair(shape, legs), up)) < 0.3F && headByShape(shape, map) >= 0) {
                best = map;
                most = share;
            }
        }
    }
    return best;
}

glm::vec3 trunkAxisOf(const RestShape& shape, const HumanoidMap& map) {
    return unitOr(middleOfPair(shape, upperArmsOf(map)) - middleOfPair(shape, thighsOf(map)), worldUp);
}

glm::vec3 leftAxisOf(const RestShape& shape, const HumanoidMap& map) {
    glm::vec3 sum(0);
    for (const LimbPair pair : {thighsOf(map), upperArmsOf(map)}) {
        sum += shape.positionOf(pair[0]) - shape.positionOf(pair[1]);
    }
    return unitOr(sum, unitOr(axisOfPair(shape, upperArmsOf(map)), {1, 0, 0}));
}

bool standsOnTwoLegs(const RestShape& shape, const HumanoidMap& map) {
    const glm::vec3 down = -trunkAxisOf(shape, map);
    const glm::vec3 legs = directionOfPair(shape, thighsOf(map));
    return legs == glm::vec3(0) || glm::dot(legs, down) > 0.5F;
}

float toesAlong(const RestShape& shape, const HumanoidMap& map, glm::vec3 direction) {
    using enum HumanoidBone;
    const glm::vec3 hips = middleOfPair(shape, thighsOf(map));
    const glm::vec3 down = directionOfPair(shape, thighsOf(map));
    const int body = shape.commonAncestorOf(map[LeftThigh], map[LeftUpperArm]);
    std::vector<RestShape::Facet> legs;
    float length = 1e-6F;
    for (const RestShape::Facet& facet : shape.facets()) {
        // Feet may hang from the root.
        if (!shape.isUnder(facet.joint, body) ||
            std::ranges::any_of(std::array{LeftThigh, RightThigh, LeftFoot, RightFoot},
                                [&](HumanoidBone bone) { return shape.isUnder(facet.joint, map[bone]); })) {
            legs.push_back(facet);
            length = std::max(length, glm::dot(facet.middle - hips, down));
        }
    }
    // The feet are measured from the line of the legs.
    const glm::vec3 sideways = direction - down * glm::dot(direction, down);
    float moment = 0;
    float area = 1e-9F;
    for (const RestShape::Facet& facet : legs) {
        if (glm::dot(facet.middle - hips, down) > 0.92F * length) {
            moment += facet.area * glm::dot(facet.middle - hips, sideways);
            area += facet.area;
        }
    }
    return moment / area / length;
}

int headByShape(const RestShape& shape, const HumanoidMap& map) {
    const glm::vec3 up = trunkAxisOf(shape, map);
    const glm::vec3 left = leftAxisOf(shape, map);
    const LimbPair arms = upperArmsOf(map);
    const glm::vec3 shoulders = middleOfPair(shape, arms);
    const float trunk = glm::distance(shoulders, middleOfPair(shape, thighsOf(map)));
    int neck = -1;
    for (int joint = 1; joint < shape.jointCount(); ++joint) {
        if (!shape.isUnder(arms[0], joint) && !shape.isUnder(arms[1], joint) &&
            glm::dot(shape.positionOf(joint) - shoulders, up) > -0.15F * trunk &&
            glm::dot(shape.carriedMiddleOf(joint) - shoulders, up) > 0 &&
            std::abs(glm::dot(shape.positionOf(joint) - shoulders, left)) < 0.1F * trunk &&
            shape.carriedShareOf(joint) > (neck < 0 ? 0 : shape.carriedShareOf(neck))) {
            neck = joint;
        }
    }
    // A neck carries little skin of its own. Hair and the jaw hang from the head.
    int head = -1;
    for (const int joint : shape.chainFrom(neck)) {
        const bool isNeck = head >= 0 && shape.ownShareOf(head) < 0.3F * shape.carriedShareOf(head) &&
                            shape.carriedShareOf(joint) > 0.7F * shape.carriedShareOf(head) &&
                            glm::dot(shape.positionOf(joint) - shape.positionOf(head), up) >= 0;
        if (head >= 0 && !isNeck) {
            break;
        }
        head = joint;
    }
    return head;
}

void completeLimbs(const RestShape& shape, HumanoidMap& map) {
    using enum HumanoidBone;
    for (const auto& [upper, lower, end] : {std::array{LeftUpperArm, LeftForearm, LeftHand},
                                            {RightUpperArm, RightForearm, RightHand},
                                            {LeftThigh, LeftShin, LeftFoot},
                                            {RightThigh, RightShin, RightFoot}}) {
        const bool isLeg = upper == LeftThigh || upper == RightThigh;
        if (map[lower] < 0) {
            const int joint = jointAlongLimb(shape, map[upper], map[upper], isLeg ? 0.46F : 0.42F);
            map[lower] = shape.isUnder(joint, map[end]) ? -1 : joint;
        }
        if (map[end] < 0 && map[lower] >= 0) {
            map[end] = jointAlongLimb(shape, map[upper], map[lower], isLeg ? 0.84F : 0.74F);
        }
    }
}

} // namespace grandstand
