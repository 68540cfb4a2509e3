#include "core/seatfinding/filters/RowFilter.h"

#include "core/performance/ParallelFor.h"
#include "core/seatfinding/filters/FieldVisibility.h"
#include "core/seatfinding/filters/LandscapeFilter.h"
#include "core/seatfinding/filters/OutlierFilter.h"
#include "core/seatfinding/filters/RoofAndWallFilter.h"
#include "core/seatfinding/filters/SizeFilter.h"
#include "core/seatfinding/filters/StairFilter.h"
#include "core/seatfinding/filters/UndersideFilter.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace grandstand {
namespace {

template <class Item>
void moveInto(std::vector<Item>& all, std::vector<Item> more) {
    std::ranges::move(more, std::back_inserter(all));
}

/// The stretches of `row` that see `field`. A short one that does not, as behind a pillar, goes with them.
std::vector<Row> stretchesInView(const Row& row, const FieldVisibility& field) {
    constexpr std::size_t lookEvery = 4;
    constexpr std::size_t widestPillar = 6;
    std::vector<bool> sees((row.size() + lookEvery - 1) / lookEvery);
    std::size_t blindFrom = 0;
    for (std::size_t look = 0; look < sees.size(); ++look) {
        if (field.isSeenFrom(row[std::min(look * lookEvery + lookEvery / 2, row.size() - 1)])) {
            const std::size_t first = look - blindFrom <= (blindFrom == 0 ? 1 : widestPillar) ? blindFrom : look;
            std::fill(sees.begin() + static_cast<std::ptrdiff_t>(first),
                      sees.begin() + static_cast<std::ptrdiff_t>(look) + 1, true);
            blindFrom = look + 1;
        }
    }
    sees.back() = blindFrom > 0 && blindFrom + 1 >= sees.size();
    return stretchesOf(
        row, [&](const RowSpot& spot) { return sees[static_cast<std::size_t>(&spot - row.data()) / lookEvery]; });
}

/// Takes those of `groups` that watch `field` out of them, and gives the parts that are seating.
std::vector<RowGroup> takeSeatingOf(const FieldVisibility& field, std::vector<RowGroup>& groups,
                                    const ModelProbe& modelProbe) {
    constexpr double leastFacingShare = 0.3;
    constexpr float leastSeeingShare = 0.25F;
    std::vector<Row> inView;
    std::erase_if(groups, [&](const RowGroup& group) {
        if (group.isChairs()) {
            moveInto(inView, group.rows);
            return true;
        }
        if (group.shareWhere([&](const RowSpot& spot) { return field.isFacedBy(spot); }) < leastFacingShare) {
            return false;
        }
        std::vector<std::vector<Row>> stretches(group.rows.size());
        parallelFor(group.rows.size(),
                    [&](std::size_t row) { stretches[row] = stretchesInView(group.rows[row], field); });
        std::vector<Row> seeing;
        float length = 0;
        for (std::vector<Row>& ofRow : stretches) {
            for (Row& stretch : ofRow) {
                length += lengthOf(seeing.emplace_back(std::move(stretch)));
            }
        }
        // Less would be a glimpse through some opening.
        const bool watches = length >= leastSeeingShare * group.length;
        if (watches) {
            moveInto(inView, std::move(seeing));
        }
        return watches;
    });
    std::vector<RowGroup> seating = rowGroupsOf(std::move(inView), modelProbe);
    dropRoofsAndWalls(seating, field, modelProbe);
    dropOutliers(seating, field);
    return seating;
}

/// Whether `others`, which watch some other floor than `seating` does, are stands and not the steps outside them.
bool areStandsToo(const std::vector<RowGroup>& others, const std::vector<RowGroup>& seating) {
    constexpr float comparableShare = 0.3F;
    constexpr float forecourt = 30;
    const RowGroupGrid grid(seating);
    const auto isApart = [&](const RowGroup& group) {
        bool near = false;
        grid.visitNear(group.rows.back().front().position, forecourt, [&](const auto&...) { near = true; });
        return !near;
    };
    const bool isAsLarge = lengthOf(others) > comparableShare * lengthOf(seating) &&
                           !std::ranges::all_of(others, &RowGroup::hasStairRisers);
    return isAsLarge || std::ranges::all_of(others, isApart);
}

std::vector<RowGroup> seatingAmong(std::vector<RowGroup> groups, const ModelProbe& modelProbe) {
    constexpr float leastDeepStepLength = 250.0F;
    constexpr float leastStepLength = 24.0F;
    constexpr int mostFields = 24;
    std::vector<RowGroup> seating;
    for (int count = 0; count < mostFields && !groups.empty(); ++count) {
        const auto field = FieldVisibility::find(groups, modelProbe);
        const std::size_t before = groups.size();
        std::vector<RowGroup> found = field ? takeSeatingOf(*field, groups, modelProbe) : std::vector<RowGroup>();
        if (groups.size() == before) {
            break;
        }
        // The facets of a hill may pass for a few steps.
        std::erase_if(found, [&](const RowGroup& group) {
            return !seating.empty() &&
                   group.length <
                       (group.samples.front().depth > deepestSingleRow ? leastDeepStepLength : leastStepLength);
        });
        if (areStandsToo(found, seating)) {
            moveInto(seating, std::move(found));
        }
        // A slope that does not watch the main field is too likely to be a wall or a roof.
        std::erase_if(groups, std::mem_fn(&RowGroup::isRamp));
    }
    return seating;
}

} // namespace

std::vector<Row> rowsForSpectators(std::vector<Row> rows, const std::vector<Row>& chairs,
                                   const ModelProbe& modelProbe) {
    constexpr double furnishedShare = 0.25;
    dropStairs(rows);
    PointGrid taken;
    for (const Row& row : chairs) {
        rows.push_back(row);
        for (const RowSpot& chair : row) {
            taken.add(chair.position, 0);
        }
    }
    std::vector<RowGroup> groups = rowGroupsOf(std::move(rows), modelProbe);
    std::erase_if(groups, isTooSmall);
    dropLandscape(groups, modelProbe);
    dropUndersides(groups, modelProbe);

    std::vector<Row> kept;
    constexpr float besideChairWithin = 1.2F;
    for (const RowGroup& group : seatingAmong(std::move(groups), modelProbe)) {
        // Where the modeller has furnished a stand, the gaps are meant.
        if (group.shareWhere([&](const RowSpot& spot) { return taken.hasNear(spot.position, 1, 1); }) <
            furnishedShare) {
            for (const Row& row : group.rows) {
                moveInto(kept, stretchesOf(row, [&](const RowSpot& spot) {
                             return !taken.hasNear(spot.position, besideChairWithin, 1);
                         }));
            }
        }
    }
    return kept;
}

} // namespace grandstand
