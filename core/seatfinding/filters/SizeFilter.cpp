#include "core/seatfinding/filters/SizeFilter.h"

#include <algorithm>
#include <cmath>

namespace grandstand {

bool isTooSmall(const RowGroup& group) {
    constexpr int fewestRampRows = 4;
    constexpr int shortestRampRow = 4;
    constexpr float sameLevelWithin = 0.06F;
    constexpr int fewestSteps = 3;
    constexpr float mostStepsCounted = 12.0F;
    constexpr float shortestStep = 2.5F;
    if (group.isChairs()) {
        return false;
    }
    if (group.isRamp()) {
        // Much that is no stand has a slope, so a ramp must be larger.
        const float rows = std::round(group.runTo(group.bounds.high.y) / group.samples.front().depth) + 1;
        return rows < fewestRampRows || group.length / rows < shortestRampRow;
    }
    std::vector<float> heights;
    for (const Row& row : group.rows) {
        heights.push_back(row.front().position.y);
    }
    std::ranges::sort(heights);
    const auto repeats =
        std::ranges::unique(heights, [](float low, float high) { return high - low < sameLevelWithin; });
    const auto levels = static_cast<float>(heights.size() - repeats.size());
    return levels < fewestSteps || group.length / std::min(levels, mostStepsCounted) < shortestStep;
}

} // namespace grandstand
