#include "core/foliage/Skeleton.h"

#include "core/base/Hash.h"

#include <unordered_map>

namespace grandstand {
namespace {

constexpr std::array<float, 3> crookRates{2 * halfTurn, 3 * halfTurn, 5 * halfTurn};
constexpr std::array<float, 3> crookSizes{0.07F, 0.045F, 0.022F};

} // namespace

glm::vec3 Limb::at(float u) const {
    glm::vec3 point = origin + span * u + bow * (4 * u * (1 - u));
    for (std::size_t wave = 0; wave < crooks.size(); ++wave) {
        point += crooks[wave] * std::sin(crookRates[wave] * u);
    }
    return point;
}

glm::vec3 Limb::tangent(float u) const {
    glm::vec3 slope = span + bow * (4 - 8 * u);
    for (std::size_t wave = 0; wave < crooks.size(); ++wave) {
        slope += crooks[wave] * (crookRates[wave] * std::cos(crookRates[wave] * u));
    }
    return unitOr(slope, worldUp);
}

glm::vec3 directionOf(double azimuth, double elevation) {
    const glm::vec2 angles = glm::radians(glm::dvec2(azimuth, elevation));
    return facing(angles.x) * std::cos(angles.y) + worldUp * std::sin(angles.y);
}

void aim(Branch& branch, glm::vec3 vector) {
    branch.azimuth = rounded<double>(glm::degrees(yawOf(vector)), 10);
    branch.elevation = rounded<double>(glm::degrees(std::atan2(vector.y, glm::length(inPlan(vector)))), 10);
}

Limb limbOf(const Branch& branch, glm::vec3 origin) {
    const auto length = static_cast<float>(branch.length);
    const glm::vec3 direction = directionOf(branch.azimuth, branch.elevation);
    const glm::vec3 above = directionOf(branch.azimuth, branch.elevation + 90);
    Limb limb{origin, direction * length, above * (static_cast<float>(branch.bend) * length / 4)};
    const std::uint32_t seed = branch.seed();
    for (std::size_t wave = 0; wave < crookSizes.size(); ++wave) {
        limb.crooks[wave] = (above * jitter(seed, wave, 1) + glm::cross(direction, above) * jitter(seed, wave, 2)) *
                            (static_cast<float>(branch.gnarl) * crookSizes[wave] * length);
    }
    return limb;
}

std::vector<Limb> buildSkeleton(const Species& species) {
    const std::vector<bool> inLoop = branchesInLoops(species);
    std::unordered_map<std::string_view, std::size_t> indices;
    std::vector<Limb> limbs;
    for (const Branch& branch : species.branches) {
        indices[branch.id] = limbs.size();
        limbs.push_back(limbOf(branch, branch.origin));
    }
    for (std::size_t index = 0; index < limbs.size(); ++index) {
        if (const auto found = indices.find(species.branches[index].parent); found != indices.end() && !inLoop[index]) {
            limbs[index].parent = found->second;
        }
    }
    for (const std::size_t index : parentsFirst(limbs)) {
        if (const auto parent = limbs[index].parent) {
            limbs[index].origin = limbs[*parent].at(static_cast<float>(species.branches[index].along));
        }
    }
    return limbs;
}

std::vector<std::size_t> parentsFirst(std::span<const Limb> limbs) {
    std::vector<std::vector<std::size_t>> children(limbs.size());
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < limbs.size(); ++index) {
        (limbs[index].parent ? children[*limbs[index].parent] : order).push_back(index);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::vector<std::size_t>& more = children[order[next]];
        order.insert(order.end(), more.begin(), more.end());
    }
    return order;
}

} // namespace grandstand
