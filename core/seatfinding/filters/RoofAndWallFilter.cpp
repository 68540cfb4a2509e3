#include "core/seatfinding/filters/RoofAndWallFilter.h"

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
    std::map<const RowGroup*, double> covered;
    const auto shareOver = [&](auto isOfKind) {
        return group.shareWhere([&](const RowSpot& spot) {
            const RowGroup* lower = grid.below(spot);
            return lower != nullptr && isOfKind(*lower);
        });
    };
    const double over = shareOver([&](const RowGroup& lower) { return ++covered[&lower] > 0; });
    const bool isSheltered =
        group.shareWhere([&](const RowSpot& spot) { return modelProbe.ceilingOver(spot.position).has_value(); }) > 0.3;
    const bool facesSky =
        group.shareWhere([&](const RowSpot& spot) { return group.rake < 0.75F * dipTo(field, spot); }) > 0.5;
    if (!group.isRamp()) {
        return facesSky && over > 0.6 && !isSheltered;
    }
    const double overSteeper = shareOver([&](const RowGroup& lower) { return lower.rake > group.rake + 0.05F; });
    if ((facesSky && (over > 0.15 || !isSheltered)) || overSteeper > (isSheltered ? 0.6 : 0.35)) {
        return true;
    }
    // A stand that has steps or chairs would have them upstairs too.
    const auto couldBeTierOver = [&](const RowGroup& lower) {
        return lower.isRamp() && group.rake > std::max(lower.rake + 0.08F, 0.55F);
    };
    const bool coversWholeTier = std::ranges::any_of(covered, [&](const auto& entry) {
        const auto& [lower, count] = entry;
        return !couldBeTierOver(*lower) && count > 0.15 * static_cast<double>(group.samples.size()) &&
               lower->shareWhere([&](const RowSpot& spot) {
                   bool isUnder = false;
                   grid.visitNear(spot.position, 1.2F, [&](const RowGroup& other, const RowSpot&, glm::vec3) {
                       isUnder = isUnder || &other == &group;
                   });
                   return isUnder;
               }) > 0.75;
    });
    return !isSheltered && (coversWholeTier || shareOver(std::not_fn(couldBeTierOver)) > 0.65);
}

/// A short slope from eaves above head height up to a ridge, with its mirror image beyond.
bool isPitchedRoof(const RowGroup& group, const FieldVisibility& field, const ModelProbe& modelProbe) {
    const float run = group.runTo(group.bounds.high.y);
    const auto isMirrored = [&](const RowSpot& spot) {
        const glm::vec3 ridge =
            spot.position - (spot.front / spot.slope - worldUp) * (group.bounds.high.y - spot.position.y);
        const auto farSideAt = [&](float distance) {
            return modelProbe.floorAt(ridge - spot.front * distance, 1.5F, 2 * distance).value_or(Surface()).normal;
        };
        // The outer bank of a stand goes on down below its front row.
        const glm::vec3 farSide = farSideAt(1.5F);
        return isRaked(farSide) && glm::dot(farSide, glm::normalize(worldUp - spot.front * spot.slope)) > 0.98F &&
               glm::dot(farSideAt(run + 3), spot.front) > -0.1F;
    };
    return run < 15 && group.bounds.low.y > field.center().y + 2.2F && group.shareWhere(isMirrored) > 0.5;
}

/// A narrow slope that steepens sideways into a wall.
bool isLeaningWall(const RowGroup& group, const ModelProbe& modelProbe) {
    const auto steepens = [&](const RowSpot& end, float side) {
        const glm::vec3 beyond = end.position + end.right() * (0.6F * side);
        const auto next = modelProbe.floorAt(beyond, 1, 1);
        return next && !isRaked(next->normal) && !isLevel(next->normal) &&
               glm::dot(next->normal, glm::normalize(worldUp + end.front * end.slope)) > 0.8F;
    };
    const auto walled = std::ranges::count_if(
        group.rows, [&](const Row& row) { return steepens(row.front(), -1) || steepens(row.back(), 1); });
    return group.length < 30 * static_cast<float>(group.rows.size()) && 2 * walled > std::ssize(group.rows);
}

/// A concourse or a bank: a slope that goes on from the head of steps, or of a ramp more than twice as steep.
bool isBehindLastRow(const RowGroup& group, const RowGroupGrid& grid) {
    const float foot = group.bounds.low.y;
    double atFoot = 0;
    double behindSeats = 0;
    for (const RowSpot& spot : group.samples) {
        bool found = false;
        if (spot.position.y < foot + 3 * spot.slope) {
            grid.visitNear(
                spot.position + spot.front * 3.0F, 3, [&](const RowGroup& lower, const RowSpot& other, glm::vec3) {
                    const float rise = foot - other.position.y;
                    found = found || (&lower != &group && rise > -0.5F &&
                                      (lower.rake > 2 * spot.slope ? rise < 2 : !lower.isRamp() && rise < 0.8F));
                });
            ++atFoot;
        }
        behindSeats += found ? 1 : 0;
    }
    return behindSeats > 0.4 * atFoot;
}

} // namespace

void dropRoofsAndWalls(std::vector<RowGroup>& groups, const FieldVisibility& field, const ModelProbe& modelProbe) {
    dropWhere(groups, [&](const RowGroup& group, const RowGroupGrid& grid) {
        return isRoofOverSeats(group, grid, field, modelProbe) || (group.isRamp() && isBehindLastRow(group, grid));
    });
    // A concourse may also be of one piece with a ramp, and slopes far too little to see the field from.
    std::vector<Row> raked;
    for (const RowGroup& group : groups) {
        for (const Row& row : group.rows) {
            std::ranges::move(stretchesOf(row,
                                          [&](const RowSpot& spot) {
                                              return !group.isRamp() || spot.slope > 0.6F * dipTo(field, spot);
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
