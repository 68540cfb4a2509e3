#include "core/seatfinding/filters/RowGroup.h"

#include "core/base/DisjointSets.h"

#include <map>
#include <numeric>

namespace grandstand {
namespace {

/// Spots of a traced row are 0.3 m apart, and chairs about twice that.
std::size_t sampleSpacingOf(const Row& row) {
    return row.front().source < 0 ? 5 : 2;
}

bool areOfAKind(const RowSpot& first, const RowSpot& second) {
    return (first.slope > 0) == (second.slope > 0) && (first.source < 0) == (second.source < 0);
}

/// Sums that give a rake by least squares.
struct RakeFit {
    double riseByRun = 0;
    double runByRun = 0;
};

} // namespace

std::vector<RowGroup> rowGroupsOf(std::vector<Row> rows, const ModelProbe& modelProbe) {
    constexpr float sameFacingCosine = 0.6F;
    DisjointSets joined(rows.size());
    PointGrid grid(farthestRow);
    std::vector<std::pair<const RowSpot*, std::size_t>> seen;
    std::vector<RakeFit> fits(rows.size());
    constexpr float fitReachInDepths = 1.5F;
    constexpr float leastFitReach = 1.4F;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::size_t spacing = sampleSpacingOf(rows[row]);
        // The last spot counts too, so that rows which meet end to end are joined.
        for (std::size_t index = 0; index < rows[row].size() + spacing - 1; index += spacing) {
            const RowSpot& spot = rows[row][std::min(index, rows[row].size() - 1)];
            grid.visitNear(spot.position, spot.reachBack(), [&](std::size_t entry, glm::vec3 offset) {
                const auto [other, otherRow] = seen[entry];
                const float run = -glm::dot(offset, spot.front);
                if (std::abs(offset.y - spot.slope * run) <= spot.reachUp() &&
                    glm::dot(spot.front, other->front) > sameFacingCosine && areOfAKind(spot, *other)) {
                    if (joined.leaderOf(otherRow) != joined.leaderOf(row) &&
                        modelProbe.isClearBetween(spot.position + toStandingEye, other->position + toStandingEye)) {
                        joined.join(otherRow, row);
                    }
                    // Steps further off are only in reach where they are low.
                    if (std::abs(run) < std::max(fitReachInDepths * spot.depth, leastFitReach)) {
                        fits[row].riseByRun += offset.y * run;
                        fits[row].runByRun += run * run;
                    }
                }
            });
            grid.add(spot.position, seen.size());
            seen.emplace_back(&spot, row);
        }
    }
    std::map<std::size_t, std::pair<RowGroup, RakeFit>> byLeader;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        auto& [group, fit] = byLeader[joined.leaderOf(row)];
        const std::size_t spacing = sampleSpacingOf(rows[row]);
        for (std::size_t index = std::min(spacing, rows[row].size()) / 2; index < rows[row].size(); index += spacing) {
            group.bounds.add(group.samples.emplace_back(rows[row][index]).position);
        }
        fit.riseByRun += fits[row].riseByRun;
        fit.runByRun += fits[row].runByRun;
        group.rake = static_cast<float>(fit.riseByRun / std::max(fit.runByRun, 1.0));
        group.length += lengthOf(rows[row]);
        group.rows.push_back(std::move(rows[row]));
    }
    std::vector<RowGroup> groups;
    groups.reserve(byLeader.size());
    for (auto& [leader, entry] : byLeader) {
        groups.push_back(std::move(entry.first));
    }
    return groups;
}

float lengthOf(const std::vector<RowGroup>& groups) {
    return std::accumulate(groups.begin(), groups.end(), 0.0F,
                           [](float sum, const RowGroup& group) { return sum + group.length; });
}

bool hasFrontWall(const RowGroup& ramp, const ModelProbe& modelProbe) {
    constexpr float toFootInDepths = 0.7F;
    constexpr float belowFoot = 0.1F;
    const RowSpot& lowest =
        *std::ranges::min_element(ramp.samples, {}, [](const RowSpot& spot) { return spot.position.y; });
    const float toFoot = toFootInDepths * lowest.depth * lowest.slope;
    const glm::vec3 foot = lowest.position + lowest.front * (toFootInDepths * lowest.depth) - worldUp * toFoot;
    return modelProbe.cast(foot + lowest.front - worldUp * belowFoot, -lowest.front, 2).has_value() &&
           !modelProbe.floorAt(foot + lowest.front, 1, belowFoot);
}

RowGroupGrid::RowGroupGrid(const std::vector<RowGroup>& groups) {
    for (const RowGroup& group : groups) {
        for (const RowSpot& spot : group.samples) {
            m_grid.add(spot.position, m_entries.size());
            m_entries.emplace_back(&group, &spot);
        }
    }
}

const RowGroup* RowGroupGrid::below(const RowSpot& spot) const {
    constexpr float storey = 2;
    constexpr float underWithin = 1.2F;
    constexpr float pastNextRow = 0.2F;
    const RowGroup* found = nullptr;
    float highest = std::numeric_limits<float>::lowest();
    visitNear(spot.position, underWithin, [&](const RowGroup& group, const RowSpot&, glm::vec3 offset) {
        const float height = offset.y + spot.slope * glm::dot(offset, spot.front);
        if (height < -std::max(storey, spot.reachUp() + pastNextRow) && height > highest) {
            found = &group;
            highest = height;
        }
    });
    return found;
}

} // namespace grandstand
