#include "core/foliage/BranchSkeleton.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

constexpr std::array<float, 3> crookSizes{0.07F, 0.045F, 0.022F};

/// The cosines and sines of two, three and five half turns times `u`, by sums of angles.
struct Waves {
    explicit Waves(float u) {
        const auto sum = [](glm::vec2 a, glm::vec2 b) {
            return glm::vec2(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);
        };
        // Every branch has a ring at each end.
        const glm::vec2 one =
            u == 0 || u == 1 ? glm::vec2(1 - 2 * u, 0) : glm::vec2(std::cos(halfTurn * u), std::sin(halfTurn * u));
        two = sum(one, one);
        three = sum(two, one);
        five = sum(three, two);
    }

    glm::vec2 two;
    glm::vec2 three;
    glm::vec2 five;
};

inline glm::vec3 pointOn(const CenterLine& centerLine, float u, const Waves& waves) {
    return centerLine.origin + centerLine.span * u + centerLine.bow * (4 * u * (1 - u)) +
           centerLine.crooks[0] * waves.two.y + centerLine.crooks[1] * waves.three.y +
           centerLine.crooks[2] * waves.five.y;
}

} // namespace

glm::vec3 CenterLine::at(float u) const {
    return pointOn(*this, u, Waves(u));
}

Ray CenterLine::rayAt(float u) const {
    const Waves waves(u);
    const glm::vec3 slope =
        crooks[0] * (2 * waves.two.x) + crooks[1] * (3 * waves.three.x) + crooks[2] * (5 * waves.five.x);
    return {pointOn(*this, u, waves), unitOr(span + bow * (4 - 8 * u) + slope * halfTurn, worldUp)};
}

glm::vec3 directionOf(double azimuth, double elevation) {
    const glm::vec2 angles = glm::radians(glm::dvec2(azimuth, elevation));
    return facing(angles.x) * std::cos(angles.y) + worldUp * std::sin(angles.y);
}

void aim(Branch& branch, glm::vec3 vector) {
    branch.azimuth = rounded<double>(glm::degrees(yawOf(vector)), 10);
    branch.elevation = rounded<double>(glm::degrees(std::atan2(vector.y, glm::length(inPlan(vector)))), 10);
}

CenterLine centerLineOf(const Branch& branch, glm::vec3 origin) {
    const auto length = static_cast<float>(branch.length);
    const glm::vec3 direction = directionOf(branch.azimuth, branch.elevation);
    const glm::vec3 above = directionOf(branch.azimuth, branch.elevation + 90);
    CenterLine centerLine{
        .origin = origin, .span = direction * length, .bow = above * (static_cast<float>(branch.bend) * length / 4)};
    const std::uint32_t seed = branch.seed();
    for (std::size_t wave = 0; wave < crookSizes.size(); ++wave) {
        centerLine.crooks[wave] =
            (above * jitter(seed, wave, 1) + glm::cross(direction, above) * jitter(seed, wave, 2)) *
            (static_cast<float>(branch.gnarl) * crookSizes[wave] * length);
    }
    return centerLine;
}

std::vector<CenterLine> buildSkeleton(const Species& species) {
    const std::vector<std::optional<std::size_t>> parents = parentsOfBranches(species);
    const std::vector<bool> inLoop = branchesInLoops(parents);
    std::vector<CenterLine> centerLines(parents.size());
    for (std::size_t index = 0; index < centerLines.size(); ++index) {
        centerLines[index] = centerLineOf(species.branches[index], species.branches[index].origin);
        centerLines[index].parent = inLoop[index] ? std::nullopt : parents[index];
    }
    for (const std::size_t index : parentsFirst(centerLines)) {
        if (const auto parent = centerLines[index].parent) {
            centerLines[index].origin = centerLines[*parent].at(static_cast<float>(species.branches[index].along));
        }
    }
    return centerLines;
}

std::vector<std::size_t> parentsFirst(std::span<const CenterLine> centerLines) {
    std::vector<std::size_t> order;
    order.reserve(centerLines.size());
    std::vector<bool> listed(centerLines.size());
    for (std::size_t index = 0; index < centerLines.size(); ++index) {
        const auto first = std::ssize(order);
        for (std::optional<std::size_t> next = index; next && !listed[*next]; next = centerLines[*next].parent) {
            listed[*next] = true;
            order.push_back(*next);
        }
        std::reverse(order.begin() + first, order.end());
    }
    return order;
}

} // namespace grandstand
