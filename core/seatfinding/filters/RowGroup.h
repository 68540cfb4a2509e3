#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/Row.h"

#include <algorithm>
#include <vector>

namespace grandstand {

/// Rows of one kind that follow on from each other, as those of a tier do.
struct Flight {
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

std::vector<Flight> flightsOf(std::vector<Row> rows, const Terrain& terrain);

/// The length of all their rows together.
float lengthOf(const std::vector<Flight>& flights);

/// Whether `flight` has too few rows, or too short ones, for a stand.
bool isTooSmall(const Flight& flight);

/// Whether its front row stands on a wall or a balcony, where a bank runs into the ground.
bool hasFrontWall(const Flight& ramp, const Terrain& terrain);

/// Finds the samples of some flights by their place in plan. The flights must outlive it, unchanged.
class FlightGrid {
public:
    explicit FlightGrid(const std::vector<Flight>& flights);

    /// Calls `visit(flight, sample, offset)` for each sample within `radius` of `place` in plan, at any height.
    template <class Visit>
    void visitNear(glm::vec3 place, float radius, Visit visit) const {
        m_grid.visitNear(place, radius, [&](std::size_t entry, glm::vec3 offset) {
            visit(*m_entries[entry].first, *m_entries[entry].second, offset);
        });
    }

    /// The highest flight with a row under `spot`, a storey or more below it.
    const Flight* below(const RowSpot& spot) const;

private:
    PointGrid m_grid{farthestRow};
    std::vector<std::pair<const Flight*, const RowSpot*>> m_entries;
};

/// Removes the flights that `isWrong(flight, grid)` is true of, judging each among all the others.
template <class IsWrong>
void dropWhere(std::vector<Flight>& flights, IsWrong isWrong) {
    const FlightGrid grid(flights);
    std::vector<bool> wrong;
    wrong.reserve(flights.size());
    for (const Flight& flight : flights) {
        wrong.push_back(!flight.isChairs() && isWrong(flight, grid));
    }
    std::erase_if(flights, [&, first = flights.data()](const Flight& flight) { return wrong[&flight - first]; });
}

} // namespace grandstand
