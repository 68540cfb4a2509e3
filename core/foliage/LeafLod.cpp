#include "core/foliage/LeafLod.h"

#include "core/foliage/ImpostorRasterizer.h"

#include "core/runtime/plants/TreeLod.h"
#include <optional>

namespace grandstand {
namespace {

constexpr std::size_t fewestLeaves = 60;
constexpr double largestScale = 2;
constexpr double closeEnough = 0.05;

/// Of the one group of `alone` at `level`: from two sides, from halfway up and from above.
double coveredTexels(Pack::Species alone, LeafLevel level) {
    alone.groups[0].levels[0] = level;
    double covered = 0;
    for (const int view : {0, 2, 21, impostorViewCount - 1}) {
        const Image picture = rasterizeImpostor(alone, {.view = view, .pixels = 112}).color;
        covered +=
            static_cast<double>(std::ranges::count(picture.texels, 255, [](glm::u8vec4 texel) { return texel.a; }));
    }
    return std::max(covered, 1.0);
}

std::optional<LeafLevel> fitted(const Pack::Species& alone, int halvings, double wanted) {
    constexpr double firstGuessPerHalving = 1.35;
    constexpr double firstPower = 1.2;
    constexpr int mostAttempts = 3;
    constexpr double aimedError = 0.01;
    constexpr double leastPower = 0.4;
    constexpr double mostPower = 2.0;
    // Where no leaves overlap, area grows as the square of the scale. Each try refines that power.
    LeafLevel level{halvings, std::pow(firstGuessPerHalving, halvings)};
    double covered = coveredTexels(alone, level);
    double power = firstPower;
    for (int attempt = 0; attempt < mostAttempts && std::abs(covered / wanted - 1) > aimedError; ++attempt) {
        const LeafLevel next{
            halvings, std::clamp(rounded(level.scale * std::pow(wanted / covered, 1 / power), 100), 1.0, largestScale)};
        if (next.scale == level.scale) {
            break;
        }
        const double nextCovered = coveredTexels(alone, next);
        power = std::clamp(std::log(nextCovered / covered) / std::log(next.scale / level.scale), leastPower, mostPower);
        level = next;
        covered = nextCovered;
    }
    return std::abs(covered / wanted - 1) <= closeEnough ? std::optional(level) : std::nullopt;
}

} // namespace

void fitLeafLevels(Pack::Species& species) {
    for (Pack::LeafGroup& group : species.groups) {
        Pack::Species alone{.groups = {group}, .hull = species.hull};
        alone.groups[0].seasons = {};
        const double wanted = coveredTexels(alone, {});
        for (std::size_t level = 1; level < group.levels.size(); ++level) {
            const LeafLevel finer = group.levels[level - 1];
            const bool enough = slotCount(group.leaves.size(), finer.halvings + 1) >= fewestLeaves;
            group.levels[level] = enough ? fitted(alone, finer.halvings + 1, wanted).value_or(finer) : finer;
        }
    }
}

} // namespace grandstand
