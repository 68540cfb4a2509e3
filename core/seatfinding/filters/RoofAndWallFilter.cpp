#include "core/seatfinding/filters/RoofAndWallFilter.h"

#include <functional>
#include <iterator>
#include <map>

namespace grandstand {
namespace {

/// How steeply `spot` looks down on the field. The height of a front wall is left out.
float dipTo(const FieldView& field, const RowSpot& spot) {
    constexpr float nearestAction = 45;
    constexpr float frontWall = 3;
    const glm::vec3 offset = spot.position - field.center();
    return (offset.y - frontWall) / std::max(glm::length(inPlan(offset)), nearestAction);
}

/// A tier is raked to see the field, is as steep as the one below, and reaches further back than that. A roof covers
/// seats and is none of these.
bool isRoofOverSeats(const Flight& flight, const FlightGrid& grid, const FieldView& field, const Terrain& terrain) {
    std::map<const Flight*, double> covered;
    const auto shareOver = [&](auto isOfKind) {
        return flight.shareWhere([&](const RowSpot& spot) {
            const Flight* lower = grid.below(spot);
            return lower != nullptr && isOfKind(*lower);
        });
    };
    const double over = shareOver([&](const Flight& lower) { return ++covered[&lower] > 0; });
    const bool isSheltered =
        flight.shareWhere([&](const RowSpot& spot) { return terrain.ceilingOver(spot.position).has_value(); }) > 0.3;
    const bool facesSky =
        flight.shareWhere([&](const RowSpot& spot) { return flight.rake < 0.75F * dipTo(field, spot); }) > 0.5;
    if (!flight.isRamp()) {
        return facesSky && over > 0.6 && !isSheltered;
    }
    const double overSteeper = shareOver([&](const Flight& lower) { return lower.rake > flight.rake + 0.05F; });
    if ((facesSky && (over > 0.15 || !isSheltered)) || overSteeper > (isSheltered ? 0.6 : 0.35)) {
        return true;
    }
    // A stand that has steps or chairs would have them upstairs too.
    const auto couldBeTierOver = [&](const Flight& lower) {
        return lower.isRamp() && flight.rake > std::max(lower.rake + 0.08F, 0.55F);
    };
    const bool coversWholeTier = std::ranges::any_of(covered, [&](const auto& entry) {
        const auto& [lower, count] = entry;
        return !couldBeTierOver(*lower) && count > 0.15 * static_cast<double>(flight.samples.size()) &&
               lower->shareWhere([&](const RowSpot& spot) {
                   bool isUnder = false;
                   grid.visitNear(spot.position, 1.2F, [&](const Flight& other, const RowSpot&, glm::vec3) {
                       isUnder = isUnder || &other == &flight;
                   });
                   return isUnder;
               }) > 0.75;
    });
    return !isSheltered && (coversWholeTier || shareOver(std::not_fn(couldBeTierOver)) > 0.65);
}

/// A short slope from eaves above head height up to a ridge, with its mirror image beyond.
bool isPitchedRoof(const Flight& flight, const FieldView& field, const Terrain& terrain) {
    const float run = flight.runTo(flight.bounds.high.y);
    const auto isMirrored = [&](const RowSpot& spot) {
        const glm::vec3 ridge =
            spot.position - (spot.front / spot.slope - worldUp) * (flight.bounds.high.y - spot.position.y);
        const auto farSideAt = [&](float distance) {
            return terrain.floorAt(ridge - spot.front * distance, 1.5F, 2 * distance).value_or(Surface()).normal;
        };
        // The outer bank of a stand goes on down below its front row.
        const glm::vec3 farSide = farSideAt(1.5F);
        return isRaked(farSide) && glm::dot(farSide, glm::normalize(worldUp - spot.front * spot.slope)) > 0.98F &&
               glm::dot(farSideAt(run + 3), spot.front) > -0.1F;
    };
    return run < 15 && flight.bounds.low.y > field.center().y + 2.2F && flight.shareWhere(isMirrored) > 0.5;
}

/// A narrow slope that steepens sideways into a wall.
bool isLeaningWall(const Flight& flight, const Terrain& terrain) {
    const auto steepens = [&](const RowSpot& end, float side) {
        const glm::vec3 beyond = end.position + end.right() * (0.6F * side);
        const auto next = terrain.floorAt(beyond, 1, 1);
        return next && !isRaked(next->normal) && !isLevel(next->normal) &&
               glm::dot(next->normal, glm::normalize(worldUp + end.front * end.slope)) > 0.8F;
    };
    const auto walled = std::ranges::count_if(
        flight.rows, [&](const Row& row) { return steepens(row.front(), -1) || steepens(row.back(), 1); });
    return flight.length < 30 * static_cast<float>(flight.rows.size()) && 2 * walled > std::ssize(flight.rows);
}

/// A concourse or a bank: a slope that goes on from the head of steps, or of a ramp more than twice as steep.
bool isBehindLastRow(const Flight& flight, const FlightGrid& grid) {
    const float foot = flight.bounds.low.y;
    double atFoot = 0;
    double behindSeats = 0;
    for (const RowSpot& spot : flight.samples) {
        bool found = false;
        if (spot.position.y < foot + 3 * spot.slope) {
            grid.visitNear(
                spot.position + spot.front * 3.0F, 3, [&](const Flight& lower, const RowSpot& other, glm::vec3) {
                    const float rise = foot - other.position.y;
                    found = found || (&lower != &flight && rise > -0.5F &&
                                      (lower.rake > 2 * spot.slope ? rise < 2 : !lower.isRamp() && rise < 0.8F));
                });
            ++atFoot;
        }
        behindSeats += found ? 1 : 0;
    }
    return behindSeats > 0.4 * atFoot;
}

} // namespace

void dropRoofsAndWalls(std::vector<Flight>& flights, const FieldView& field, const Terrain& terrain) {
    dropWhere(flights, [&](const Flight& flight, const FlightGrid& grid) {
        return isRoofOverSeats(flight, grid, field, terrain) || (flight.isRamp() && isBehindLastRow(flight, grid));
    });
    // A concourse may also be of one piece with a ramp, and slopes far too little to see the field from.
    std::vector<Row> raked;
    for (const Flight& flight : flights) {
        for (const Row& row : flight.rows) {
            std::ranges::move(stretchesOf(row,
                                          [&](const RowSpot& spot) {
                                              return !flight.isRamp() || spot.slope > 0.6F * dipTo(field, spot);
                                          }),
                              std::back_inserter(raked));
        }
    }
    flights = flightsOf(std::move(raked), terrain);
    dropWhere(flights, [&](const Flight& flight, const FlightGrid&) {
        return isTooSmall(flight) ||
               (flight.isRamp() && (isPitchedRoof(flight, field, terrain) || isLeaningWall(flight, terrain)));
    });
}

} // namespace grandstand
