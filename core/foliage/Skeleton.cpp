#include "core/foliage/Skeleton.h"

#include <unordered_map>

namespace grandstand {
namespace {

Limb limbOf(const Branch& branch) {
    const auto azimuth = static_cast<float>(glm::radians(branch.azimuth));
    const auto elevation = static_cast<float>(glm::radians(branch.elevation));
    const auto length = static_cast<float>(branch.length);
    const glm::vec3 direction = facing(azimuth) * std::cos(elevation) + worldUp * std::sin(elevation);
    const glm::vec3 above = worldUp * std::cos(elevation) - facing(azimuth) * std::sin(elevation);
    return {branch.origin, direction * length, above * (static_cast<float>(branch.bend) * length / 4)};
}

} // namespace

std::vector<Limb> buildSkeleton(const Species& species) {
    const std::vector<bool> inLoop = branchesInLoops(species);
    std::vector<Limb> limbs;
    std::unordered_map<Id, std::vector<std::size_t>> children;
    for (const Branch& branch : species.branches) {
        children[branch.id];
    }
    std::vector<std::size_t> placed;
    for (const Branch& branch : species.branches) {
        const auto parent = children.find(branch.parent);
        (parent == children.end() || inLoop[limbs.size()] ? placed : parent->second).push_back(limbs.size());
        limbs.push_back(limbOf(branch));
    }
    for (std::size_t next = 0; next < placed.size(); ++next) {
        const std::size_t parent = placed[next];
        for (const std::size_t child : children[species.branches[parent].id]) {
            limbs[child].origin = limbs[parent].at(static_cast<float>(species.branches[child].along));
            placed.push_back(child);
        }
    }
    return limbs;
}

} // namespace grandstand
