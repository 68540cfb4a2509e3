#include "core/seatfinding/filters/RoofAndWallFilter.h"

#include "core/seatfinding/filters/SizeFilter.h"
#include "core/seatfinding/model/SlopeAndHeadroom.h"

#include <functional>
#include <iterator>
#include <map>

namespace grandstand {
namespace {

/// How steeply `spot` looks down on the field. The height of a front wall is left out.
float dipTo(const FieldVisibility& field, const RowSpot& spot) {
    constexpr float nearestAction = 45;
    constexpr float frontWall = 3;
    const glm::vec3 offset = spot.position - field.center();
    return (offset.y - frontWall) / std::max(glm::length(inPlan(offset)), nearestAction);
}

/// A tier is raked to see the field, is as steep as the one below, and reaches further back than that. A roof covers
/// seats and is none of these.
bool isRoofOverSeats(const RowGroup& group, const RowGroupGrid& grid, const FieldVisibility& field,
                     const ModelProbe& modelProbe) {
    constexpr double leastShareOverTier = 0.15;
    constexpr double wholeTierShare = 0.75;
    constexpr double roofCover = 0.65;
    constexpr double shelteredShare = 0.3;
    constexpr float leastRakeOfDip = 0.75F;
    constexpr double skywardShare = 0.5;
    constexpr double steppedRoofCover = 0.6;
    constexpr float rakeTolerance = 0.05F;
    constexpr double skywardRoofCover = 0.15;
    constexpr double shelteredRoofCover = 0.6;
    constexpr double openRoofCover = 0.35;
    std::map<const RowGroup*, double> covered;
    const auto shareOver = [&](auto isOfKind) {
        return group.shareWhere([&](const RowSpot& spot) {
            const RowGroup* lower = grid.below(spot);
            return lower != nullptr && isOfKind(*lower);
        });
    };
    const double over = shareOver([&](const RowGroup& lower) { return ++covered[&lower] > 0; });
    const bool isSheltered = group.shareWhere([&](const RowSpot& spot) {
        return modelProbe.ceilingOver(spot.position).has_value();
    }) > shelteredShare;
    const bool facesSky = group.shareWhere([&](const RowSpot& spot) {
        return group.rake < leastRakeOfDip * dipTo(field, spot);
    }) > skywardShare;
    if (!group.isRamp()) {
        return facesSky && over > steppedRoofCover && !isSheltered;
    }
    const double overSteeper =
        shareOver([&](const RowGroup& lower) { return lower.rake > group.rake + rakeTolerance; });
    if ((facesSky && (over > skywardRoofCover || !isSheltered)) ||
        overSteeper > (isSheltered ? shelteredRoofCover : openRoofCover)) {
        return true;
    }
    constexpr float leastSteepening = 0.08F;
    constexpr float leastUpperRake = 0.55F;
    constexpr float coveredWithin = 1.2F;
    // A stand that has steps or chairs would have them upstairs too.
    const auto couldBeTierOver = [&](const RowGroup& lower) {
        return lower.isRamp() && group.rake > std::max(lower.rake + leastSteepening, leastUpperRake);
    };
    const bool coversWholeTier = std::ranges::any_of(covered, [&](const auto& entry) {
        const auto& [lower, count] = entry;
        return !couldBeTierOver(*lower) && count > leastShareOverTier * static_cast<double>(group.samples.size()) &&
               lower->shareWhere([&](const RowSpot& spot) {
                   bool isUnder = false;
                   grid.visitNear(spot.position, coveredWithin, [&](const RowGroup& other, const RowSpot&, glm::vec3) {
                       isUnder = isUnder || &other == &group;
                   });
                   return isUnder;
               }) > wholeTierShare;
    });
    return !isSheltered && (coversWholeTier || shareOver(std::not_fn(couldBeTierOver)) > roofCover);
}

/// A short slope from eaves above head height up to a ridge, with its mirror image beyond.
bool isPitchedRoof(const RowGroup& group, const FieldVisibility& field, const ModelProbe& modelProbe) {
    constexpr float mirroredCosine = 0.98F;
    constexpr float mostFallBeyond = -0.1F;
    constexpr int longestRoofRun = 15;
    constexpr float lowestEaves = 2.2F;
    constexpr double mirroredShare = 0.5;
    constexpr float searchAbove = 1.5F;
    constexpr float pastRidge = 1.5F;
    constexpr int pastEaves = 3;
    const float run = group.runTo(group.bounds.high.y);
    const auto isMirrored = [&](const RowSpot& spot) {
        const glm::vec3 ridge =
            spot.position - (spot.front / spot.slope - worldUp) * (group.bounds.high.y - spot.position.y);
        const auto farSideAt = [&](float distance) {
            return modelProbe.floorAt(ridge - spot.front * distance, searchAbove, 2 * distance)
                .value_or(Surface())
                .normal;
        };
        // The outer bank of a stand goes on down below its front row.
        const glm::vec3 farSide = farSideAt(pastRidge);
        return isRaked(farSide) &&
               glm::dot(farSide, glm::normalize(worldUp - spot.front * spot.slope)) > mirroredCosine &&
               glm::dot(farSideAt(run + pastEaves), spot.front) > mostFallBeyond;
    };
    return run < longestRoofRun && group.bounds.low.y > field.center().y + lowestEaves &&
           group.shareWhere(isMirrored) > mirroredShare;
}

/// A narrow slope that steepens sideways into a wall.
bool isLeaningWall(const RowGroup& group, const ModelProbe& modelProbe) {
    constexpr float wallCosine = 0.8F;
    constexpr int widestWall = 30;
    constexpr float pastRowEnd = 0.6F;
    const auto steepens = [&](const RowSpot& end, float side) {
        const glm::vec3 beyond = end.position + end.right() * (pastRowEnd * side);
        const auto next = modelProbe.floorAt(beyond, 1, 1);
        return next && !isRaked(next->normal) && !isLevel(next->normal) &&
               glm::dot(next->normal, glm::normalize(worldUp + end.front * end.slope)) > wallCosine;
    };
    const auto walled = std::ranges::count_if(
        group.rows, [&](const Row& row) { return steepens(row.front(), -1) || steepens(row.back(), 1); });
    return group.length < widestWall * static_cast<float>(group.rows.size()) && 2 * walled > std::ssize(group.rows);
}

/// A concourse or a bank: a slope that goes on from the head of steps, or of a ramp more than twice as steep.
bool isBehindLastRow(const RowGroup& group, const RowGroupGrid& grid) {
    constexpr float deepestFoot = -0.5F;
    constexpr int highestOverRamp = 2;
    constexpr float highestOverSteps = 0.8F;
    constexpr double leastShareBehind = 0.4;
    constexpr int footRun = 3;
    constexpr float searchAhead = 3.0F;
    constexpr int searchRadius = 3;
    const float foot = group.bounds.low.y;
    double atFoot = 0;
    double behindSeats = 0;
    for (const RowSpot& spot : group.samples) {
        bool found = false;
        if (spot.position.y < foot + footRun * spot.slope) {
            grid.visitNear(spot.position + spot.front * searchAhead, searchRadius,
                           [&](const RowGroup& lower, const RowSpot& other, glm::vec3) {
                               const float rise = foot - other.position.y;
                               found = found ||
                                       (&lower != &group && rise > deepestFoot &&
                                        (lower.rake > 2 * spot.slope ? rise < highestOverRamp
                                                                     : !lower.isRamp() && rise < highestOverSteps));
                           });
            ++atFoot;
        }
        behindSeats += found ? 1 : 0;
    }
    return behindSeats > leastShareBehind * atFoot;
}

} // namespace

void dropRoofsAndWalls(std::vector<RowGroup>& groups, const FieldVisibility& field, const ModelProbe& modelProbe) {
    constexpr float leastSlopeOfDip = 0.6F;
    dropWhere(groups, [&](const RowGroup& group, const RowGroupGrid& grid) {
        return isRoofOverSeats(group, grid, field, modelProbe) || (group.isRamp() && isBehindLastRow(group, grid));
    });
    // A concourse may also be of one piece with a ramp, and slopes far too little to see the field from.
    std::vector<Row> raked;
    for (const RowGroup& group : groups) {
        for (const Row& row : group.rows) {
            std::ranges::move(stretchesOf(row,
                                          [&](const RowSpot& spot) {
                                              return !group.isRamp() ||
                                                     spot.slope > leastSlopeOfDip * dipTo(field, spot);
                                          }),
                              std::back_inserter(raked));
        }
    }
    groups = rowGroupsOf(std::move(raked), modelProbe);
    dropWhere(groups, [&](const RowGroup& group, const RowGroupGrid&) {
        return isTooSmall(group) ||
               (group.isRamp() && (isPitchedRoof(group, field, modelProbe) || isLeaningWall(group, modelProbe)));
    });
}

} // namespace grandstand
