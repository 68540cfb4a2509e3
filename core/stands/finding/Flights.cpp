#include "core/stands/finding/Flights.h"

#include "core/stands/Sightlines.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace grandstand {
namespace {

constexpr glm::vec3 toEye{0, eyeHeight, 0};

/// Rows that follow on from each other.
struct Flight {
    std::vector<Row> rows;
    /// Evenly spread over them, to judge by.
    std::vector<RowSpot> samples;
    float length = 0;

    bool isRamp() const { return rows.front().front().slope > 0; }

    template <class Holds>
    double shareWhere(Holds holds) const {
        return static_cast<double>(std::ranges::count_if(samples, holds)) / static_cast<double>(samples.size());
    }
};

/// An aisle's steps are short, and either shallower than the rows beside them or sunk between longer ones.
void dropStairs(std::vector<Row>& rows) {
    constexpr float widestStair = 5;
    constexpr float widestSunkStair = 6;
    constexpr float beside = 1.5F;
    const auto depthOf = [](const Row& row) { return row[row.size() / 2].depth; };
    PointGrid ends;
    std::vector<float> lengths;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        ends.add(rows[index].front().position, index);
        ends.add(rows[index].back().position, index);
        lengths.push_back(lengthOf(rows[index]));
    }
    const auto isShallow = [&](const Row& row, const RowSpot& end) {
        bool shallow = false;
        ends.visitNear(end.position, beside, [&](std::size_t other, glm::vec3 offset) {
            shallow = shallow || (std::abs(offset.y) < highestRiser && depthOf(row) < 0.62F * depthOf(rows[other]));
        });
        return shallow;
    };
    const auto isSunk = [&](const RowSpot& end) {
        glm::vec3 nearest(beside, 0, 0);
        ends.visitNear(end.position, beside, [&](std::size_t other, glm::vec3 offset) {
            if (lengths[other] > widestSunkStair && std::abs(offset.y) < highestRiser &&
                glm::length(inPlan(offset)) < glm::length(inPlan(nearest))) {
                nearest = offset;
            }
        });
        return nearest.y > 0.05F;
    };
    PointGrid sunkSteps;
    for (std::size_t index = 0; const Row& row : rows) {
        if (lengths[index++] <= widestSunkStair && isSunk(row.front()) && isSunk(row.back())) {
            sunkSteps.add(row[row.size() / 2].position, 0);
        }
    }
    std::vector<Row> kept;
    for (std::size_t index = 0; const Row& row : rows) {
        const float length = lengths[index++];
        // Now and then a step of such a stair comes level with a row.
        const bool stair =
            (length <= widestStair && (isShallow(row, row.front()) || isShallow(row, row.back()))) ||
            (length <= widestSunkStair && sunkSteps.hasNear(row[row.size() / 2].position, farthestRow, highestRiser));
        if (!stair) {
            kept.push_back(row);
        }
    }
    rows = std::move(kept);
}

/// Whether there is open air ahead, as there is not inside a tier or a roof.
bool hasView(const RowSpot& spot, const Terrain& terrain) {
    constexpr float openAir = 18;
    for (const float aside : {0.0F, -0.45F, 0.45F}) {
        for (const float down : {0.0F, 0.2F}) {
            const glm::vec3 gaze = glm::normalize(spot.front + spot.right() * aside - worldUp * down);
            if (!terrain.cast(spot.position + toEye, gaze, openAir)) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Flight> flightsOf(std::vector<Row> rows) {
    constexpr std::size_t sampleEvery = 5;
    std::vector<std::size_t> leaders(rows.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t row) {
        while (leaders[row] != row) {
            row = leaders[row] = leaders[leaders[row]];
        }
        return row;
    };
    PointGrid grid(farthestRow);
    std::vector<std::pair<const RowSpot*, std::size_t>> seen;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t index = 0; index < rows[row].size(); index += 2) {
            const RowSpot& spot = rows[row][index];
            grid.visitNear(spot.position, farthestRow, [&](std::size_t entry, glm::vec3 offset) {
                const auto [other, otherRow] = seen[entry];
                if (std::abs(offset.y) <= highestRiser && glm::dot(spot.front, other->front) > 0.6F &&
                    (spot.slope > 0) == (other->slope > 0)) {
                    leaders[leaderOf(otherRow)] = leaderOf(row);
                }
            });
            grid.add(spot.position, seen.size());
            seen.emplace_back(&spot, row);
        }
    }
    std::vector<Flight> flights;
    std::map<std::size_t, std::size_t> flightOfLeader;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto [entry, isNew] = flightOfLeader.try_emplace(leaderOf(row), flights.size());
        Flight& flight = isNew ? flights.emplace_back() : flights[entry->second];
        for (std::size_t index = std::min(sampleEvery, rows[row].size()) / 2; index < rows[row].size();
             index += sampleEvery) {
            flight.samples.push_back(rows[row][index]);
        }
        flight.length += lengthOf(rows[row]);
        flight.rows.push_back(std::move(rows[row]));
    }
    return flights;
}

bool isTooSmall(const Flight& flight) {
    std::vector<float> heights;
    for (const Row& row : flight.rows) {
        heights.push_back(row.front().position.y);
    }
    std::ranges::sort(heights);
    const auto repeats = std::ranges::unique(heights, [](float low, float high) { return high - low < 0.06F; });
    const auto levels = static_cast<float>(heights.size() - repeats.size());
    // Much that is no stand has a slope, so a ramp must be larger.
    return levels < (flight.isRamp() ? 4 : 3) || flight.length / levels < (flight.isRamp() ? 4 : 2.5F);
}

/// A tier is steeper than the one below, and reaches further back. A roof is shallower than the seats that it covers
/// or, with only sky above, is almost all over seats.
void dropRoofs(std::vector<Flight>& flights, const Terrain& terrain) {
    PointGrid grid;
    std::vector<float> slopes;
    for (const Flight& flight : flights) {
        for (const RowSpot& spot : flight.samples) {
            grid.add(spot.position, slopes.size());
            slopes.push_back(spot.slope);
        }
    }
    std::erase_if(flights, [&](const Flight& flight) {
        const auto coversSeats = [&](const RowSpot& spot, float steeperBy) {
            bool covers = false;
            grid.visitNear(spot.position, 1.2F, [&](std::size_t entry, glm::vec3 offset) {
                // Steps count as steep, since a stand that has them would have them upstairs too.
                covers = covers || (offset.y < -2 && (slopes[entry] == 0 || slopes[entry] > spot.slope + steeperBy));
            });
            return covers;
        };
        const auto isSheltered = [&](const RowSpot& spot) {
            return terrain.cast(spot.position + worldUp, worldUp, 100).has_value();
        };
        const auto shareOver = [&](float steeperBy) {
            return flight.shareWhere([&](const RowSpot& spot) { return coversSeats(spot, steeperBy); });
        };
        return flight.isRamp() && (shareOver(0.05F) > 0.35 || ((shareOver(-0.08F) > 0.6 || shareOver(-2) > 0.85) &&
                                                               flight.shareWhere(isSheltered) < 0.3));
    });
}

/// Drops what faces away from where most rows look, and slopes that cannot see there.
void dropOutsiders(std::vector<Flight>& flights, const Terrain& terrain) {
    constexpr float toTheAction = 40;
    glm::dvec3 sum(0);
    double count = 0;
    for (const Flight& flight : flights) {
        for (const RowSpot& spot : flight.samples) {
            sum += spot.position + spot.front * toTheAction;
            ++count;
        }
    }
    const glm::vec3 focus = sum / std::max(count, 1.0);
    const auto isOutsider = [&](const Flight& flight) {
        return flight.shareWhere([&](const RowSpot& spot) {
            const glm::vec3 eye = spot.position + toEye;
            const glm::vec3 gaze = atHeight(inPlan(focus), std::min(eye.y, focus.y)) - eye;
            return glm::dot(gaze, spot.front) > 0 &&
                   (!flight.isRamp() || !terrain.cast(eye, unitOr(gaze, spot.front), glm::length(gaze)));
        }) < 0.3;
    };
    double outside = 0;
    for (const Flight& flight : flights) {
        outside += isOutsider(flight) ? static_cast<double>(flight.samples.size()) : 0;
    }
    // Stands that are back to back have no one focus.
    if (outside < 0.7 * count) {
        std::erase_if(flights, isOutsider);
    }
}

/// The stretches of `row` that are clear of chairs.
void addClearOf(const PointGrid& chairs, const Row& row, std::vector<Row>& kept) {
    bool broken = true;
    for (const RowSpot& spot : row) {
        const bool blocked = chairs.hasNear(spot.position, 1.2F, 1);
        if (!blocked) {
            (broken ? kept.emplace_back() : kept.back()).push_back(spot);
        }
        broken = blocked;
    }
}

} // namespace

std::vector<Row> rowsForSpectators(std::vector<Row> rows, const std::vector<Row>& chairs, const Terrain& terrain) {
    dropStairs(rows);
    std::vector<Flight> flights = flightsOf(std::move(rows));
    std::erase_if(flights, [&](const Flight& flight) {
        return isTooSmall(flight) ||
               flight.shareWhere([&](const RowSpot& spot) { return hasView(spot, terrain); }) < 0.4;
    });
    dropRoofs(flights, terrain);
    dropOutsiders(flights, terrain);

    PointGrid taken;
    for (const Row& row : chairs) {
        for (const RowSpot& chair : row) {
            taken.add(chair.position, 0);
        }
    }
    std::vector<Row> kept;
    for (const Flight& flight : flights) {
        // Where the modeller has furnished a stand, the gaps are meant.
        if (flight.shareWhere([&](const RowSpot& spot) { return taken.hasNear(spot.position, 1, 1); }) < 0.25) {
            for (const Row& row : flight.rows) {
                addClearOf(taken, row, kept);
            }
        }
    }
    return kept;
}

} // namespace grandstand
