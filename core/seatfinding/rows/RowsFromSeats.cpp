#include "core/seatfinding/rows/RowsFromSeats.h"

#include "core/performance/ParallelFor.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float widestSeat = 1.6F;
constexpr std::size_t nobody = ~std::size_t{0};

bool isAlongside(glm::vec3 offset) {
    constexpr float samePlaceWithin = 0.05F;
    constexpr float levelWithinMetres = 0.04F;
    constexpr float steepestRow = 0.08F;
    const float distance = glm::length(inPlan(offset));
    return distance > samePlaceWithin && std::abs(offset.y) < levelWithinMetres + steepestRow * distance;
}

/// Its row runs towards its nearest level neighbours. `depth` is the distance to those.
RowSpot spotOf(std::span<const LooseSeat> seats, std::size_t index, const PointGrid& grid) {
    constexpr float inLineCosine = 0.93F;
    constexpr float nextSeatWithin = 1.5F;
    constexpr float leastDownhill = 0.05F;
    constexpr float offLinePenalty = 0.3F;
    const LooseSeat& seat = seats[index];
    const glm::vec3 given = seat.yaw ? facing(*seat.yaw) : glm::vec3(0);
    std::vector<glm::vec3> around;
    grid.visitNear(seat.position, farthestRow, [&](std::size_t, glm::vec3 offset) {
        if (std::abs(offset.y) <= highestRiser) {
            around.push_back(offset);
        }
    });
    // Where rows are as close as their seats, the yaw decides.
    const auto cost = [&](glm::vec3 offset) {
        return glm::length(offset) + offLinePenalty * std::abs(glm::dot(offset, given));
    };
    glm::vec3 along(2 * widestSeat, 0, 0);
    for (const glm::vec3 offset : around) {
        along = isAlongside(offset) && cost(offset) < cost(along) ? offset : along;
    }
    const float spacing = glm::length(along);
    const glm::vec3 inwards = seat.yaw ? given : unitOr(atHeight(-inPlan(seat.position), 0), {0, 0, 1});
    if (spacing > widestSeat) {
        return {.position = seat.position, .front = inwards, .depth = 0, .source = static_cast<int>(index)};
    }
    glm::vec3 chord(0);
    for (const glm::vec3 offset : around) {
        const float ahead = glm::dot(offset, along) / spacing;
        if (isAlongside(offset) && std::abs(ahead) > inLineCosine * glm::length(offset) &&
            std::abs(ahead) < nextSeatWithin * spacing) {
            chord += ahead > 0 ? offset : -offset;
        }
    }
    const glm::vec3 normal = unitOr({chord.z, 0, -chord.x}, inwards);
    float downhill = 0;
    for (const glm::vec3 offset : around) {
        downhill -= isAlongside(offset) ? 0 : offset.y * glm::dot(offset, normal);
    }
    const float sign = std::abs(downhill) > leastDownhill ? downhill : glm::dot(normal, inwards);
    return {.position = seat.position,
            .front = sign < 0 ? -normal : normal,
            .depth = spacing,
            .source = static_cast<int>(index)};
}

/// The next seat to the right where `side` is 1, or to the left where it is -1, unless an aisle comes first.
std::size_t neighbourOf(const RowSpot& spot, float side, const std::vector<RowSpot>& spots, const PointGrid& grid) {
    constexpr float narrowestAisleInSeats = 1.75F;
    constexpr float besideCosine = 0.8F;
    constexpr float sameFacingCosine = 0.7F;
    std::size_t nearest = nobody;
    float least = narrowestAisleInSeats * spot.depth;
    grid.visitNear(spot.position, least, [&](std::size_t other, glm::vec3 offset) {
        const float distance = glm::length(offset);
        if (distance < least && isAlongside(offset) &&
            side * glm::dot(offset, spot.right()) > besideCosine * distance &&
            glm::dot(spot.front, spots[other].front) > sameFacingCosine) {
            nearest = other;
            least = distance;
        }
    });
    return nearest;
}

} // namespace

std::vector<Row> rowsOf(std::span<const LooseSeat> seats) {
    PointGrid grid(widestSeat);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        grid.add(seats[index].position, index);
    }
    std::vector<RowSpot> spots(seats.size());
    parallelFor(seats.size(), [&](std::size_t index) { spots[index] = spotOf(seats, index, grid); });

    std::vector<std::size_t> next(seats.size());
    parallelFor(seats.size(), [&](std::size_t index) {
        const std::size_t right = neighbourOf(spots[index], 1, spots, grid);
        next[index] = right != nobody && neighbourOf(spots[right], -1, spots, grid) == index ? right : nobody;
    });
    std::vector<bool> follows(seats.size());
    for (const std::size_t right : next) {
        if (right != nobody) {
            follows[right] = true;
        }
    }
    std::vector<Row> rows;
    std::vector<bool> used(seats.size());
    // Rings have no left end, and are what remains after the first round.
    for (const bool rings : {false, true}) {
        for (std::size_t first = 0; first < seats.size(); ++first) {
            if (used[first] || (follows[first] && !rings)) {
                continue;
            }
            Row& row = rows.emplace_back();
            for (std::size_t seat = first; seat != nobody && !used[seat]; seat = next[seat]) {
                used[seat] = true;
                row.push_back(spots[seat]);
            }
        }
    }
    return rows;
}

} // namespace grandstand
