#include "core/seatfinding/filters/OutlierFilter.h"

#include <array>

namespace grandstand {
namespace {

bool isWithin(float distance, const RowGroup& group, const PointGrid& others) {
    constexpr int anyHeight = 40;
    return std::ranges::any_of(group.rows, [&](const Row& row) {
        return std::ranges::any_of(std::array{row.front(), row[row.size() / 2], row.back()}, [&](const RowSpot& spot) {
            return others.hasNear(spot.position, distance, anyHeight);
        });
    });
}

/// A little slope that tapers, as the facet of a rock does.
bool isFacet(const RowGroup& group) {
    constexpr int mostFacetRowLength = 100;
    constexpr float facetFullness = 0.7F;
    float longest = 0;
    for (const Row& row : group.rows) {
        longest = std::max(longest, lengthOf(row));
    }
    return group.length < mostFacetRowLength &&
           group.length < facetFullness * longest * static_cast<float>(group.rows.size());
}

} // namespace

void dropOutliers(std::vector<RowGroup>& groups, const FieldVisibility& field) {
    constexpr float coverShare = 0.015F;
    constexpr float highOverField = 4.5F;
    constexpr float highGroupShare = 0.3F;
    constexpr float smallRampShare = 0.03F;
    constexpr float smallRampReach = 8;
    constexpr float highGroupReach = 25;
    constexpr int cellSize = 12;
    const float total = lengthOf(groups);
    float ramps = 0;
    for (const RowGroup& group : groups) {
        ramps += group.isRamp() ? group.length : 0;
    }
    // Where the stands have steps or chairs, a little slope is a cover or a rail.
    std::erase_if(groups, [&](const RowGroup& group) {
        return group.isRamp() && ramps < total / 3 && group.length < coverShare * total;
    });
    std::vector<RowGroup> stands;
    PointGrid seated(cellSize);
    const auto belongs = [&](const RowGroup& group) {
        const bool isHigh =
            group.bounds.low.y > field.center().y + highOverField && group.length < highGroupShare * total;
        const bool isSmall = group.isRamp() && (group.length < smallRampShare * total || isFacet(group));
        return group.isChairs() || (!isSmall && !isHigh) ||
               isWithin(isSmall ? smallRampReach : highGroupReach, group, seated);
    };
    for (auto next = std::ranges::find_if(groups, belongs); next != groups.end();
         next = std::ranges::find_if(groups, belongs)) {
        for (const RowSpot& spot : next->samples) {
            seated.add(spot.position, 0);
        }
        stands.push_back(std::move(*next));
        groups.erase(next);
    }
    groups = std::move(stands);
}

} // namespace grandstand
