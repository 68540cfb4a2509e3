#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/Row.h"

#include <algorithm>
#include <vector>

namespace grandstand {

/// Rows of one kind that follow on from each other, as those of a tier do.
struct RowGroup {
    std::vector<Row> rows;
    /// Evenly spread over them, to judge by.
    std::vector<RowSpot> samples;
    /// Of all its rows together.
    float length = 0;
    /// Rise over run, from row to row.
    float rake = 0;
    Bounds bounds;

    bool isRamp() const { return samples.front().slope > 0; }
    bool isChairs() const { return samples.front().source >= 0; }
    /// Whether its steps are as low as those of stairs.
    bool hasStairRisers() const { return !isRamp() && rake * samples[samples.size() / 2].depth < 0.22F; }
    /// How far a row at `height` is behind the front row, in plan.
    float runTo(float height) const { return (height - bounds.low.y) / std::max(rake, 0.05F); }

    template <class Holds>
    double shareWhere(Holds holds) const {
        return static_cast<double>(std::ranges::count_if(samples, holds)) / static_cast<double>(samples.size());
    }
};

std::vector<RowGroup> rowGroupsOf(std::vector<Row> rows, const ModelProbe& modelProbe);

/// The length of all their rows together.
float lengthOf(const std::vector<RowGroup>& groups);

/// Whether its front row stands on a wall or a balcony, where a bank runs into the ground.
bool hasFrontWall(const RowGroup& ramp, const ModelProbe& modelProbe);

/// Finds the samples of some groups by their place in plan. The groups must outlive it, unchanged.
class RowGroupGrid {
public:
    explicit RowGroupGrid(const std::vector<RowGroup>& groups);

    /// Calls `visit(group, sample, offset)` for each sample within `radius` of `place` in plan, at any height.
    template <class Visit>
    void visitNear(glm::vec3 place, float radius, Visit visit) const {
        m_grid.visitNear(place, radius, [&](std::size_t entry, glm::vec3 offset) {
            visit(*m_entries[entry].first, *m_entries[entry].second, offset);
        });
    }

    /// The highest group with a row under `spot`, a storey or more below it.
    const RowGroup* below(const RowSpot& spot) const;

private:
    PointGrid m_grid{farthestRow};
    std::vector<std::pair<const RowGroup*, const RowSpot*>> m_entries;
};

/// Removes the groups that `isWrong(group, grid)` is true of, judging each among all the others.
template <class IsWrong>
void dropWhere(std::vector<RowGroup>& groups, IsWrong isWrong) {
    const RowGroupGrid grid(groups);
    std::vector<bool> wrong;
    wrong.reserve(groups.size());
    for (const RowGroup& group : groups) {
        wrong.push_back(!group.isChairs() && isWrong(group, grid));
    }
    std::erase_if(groups, [&, first = groups.data()](const RowGroup& group) { return wrong[&group - first]; });
}

} // namespace grandstand
