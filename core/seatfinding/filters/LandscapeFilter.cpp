#include "core/seatfinding/filters/LandscapeFilter.h"

#include <iterator>

namespace grandstand {
namespace {

/// Its contours break into many short rows, and its slope varies widely.
bool isRugged(const RowGroup& ramp) {
    constexpr int shortRow = 20;
    constexpr int rowsPerLevel = 3;
    constexpr int slopeSpread = 3;
    constexpr float steepQuantile = 0.9F;
    constexpr float gentleQuantile = 0.1F;
    std::vector<float> slopes;
    std::ranges::transform(ramp.samples, std::back_inserter(slopes), &RowSpot::slope);
    const auto rows = static_cast<float>(ramp.rows.size());
    const float levels = ramp.runTo(ramp.bounds.high.y) / ramp.samples.front().depth + 1;
    return ramp.length < shortRow * rows && rows > rowsPerLevel * levels &&
           quantileOf(slopes, steepQuantile) > slopeSpread * quantileOf(slopes, gentleQuantile);
}

bool isLandscape(const RowGroup& group) {
    constexpr std::size_t mostProbes = 4000;
    constexpr std::size_t fewestBulges = 20;
    constexpr float commonBulge = 0.25F;
    constexpr float strongBulge = 0.5F;
    constexpr float highestTier = 80;
    if (!group.isRamp()) {
        return false;
    }
    if (group.bounds.high.y - group.bounds.low.y > highestTier || isRugged(group)) {
        return true;
    }
    constexpr float reach = 12;
    const std::size_t every = group.samples.size() / mostProbes + 1;
    PointGrid grid(reach);
    std::vector<float> bulges;
    for (std::size_t index = 0; index < group.samples.size(); index += every) {
        const RowSpot& spot = group.samples[index];
        grid.visitNear(spot.position, reach, [&](std::size_t entry, glm::vec3 offset) {
            const RowSpot& other = group.samples[entry];
            const float aside = glm::dot(offset, spot.right());
            if (std::abs(aside) > reach / 2 && std::abs(glm::dot(offset, spot.front)) < reach / 3) {
                // Stands curve round the field, and hardly ever away from it.
                const float bulge = std::max(0.0F, glm::dot(other.front, spot.right()) * glm::sign(aside));
                bulges.push_back(bulge);
            }
        });
        grid.add(spot.position, index);
    }
    constexpr float commonQuantile = 0.75F;
    constexpr float strongQuantile = 0.9F;
    return bulges.size() > fewestBulges && quantileOf(bulges, commonQuantile) > commonBulge &&
           quantileOf(bulges, strongQuantile) > strongBulge;
}

} // namespace

void dropLandscape(std::vector<RowGroup>& groups, const ModelProbe& modelProbe) {
    const float total = lengthOf(groups);
    std::erase_if(groups, isLandscape);
    if (lengthOf(groups) < total / 2) {
        std::erase_if(groups,
                      [&](const RowGroup& group) { return group.isRamp() && !hasFrontWall(group, modelProbe); });
    }
}

} // namespace grandstand
