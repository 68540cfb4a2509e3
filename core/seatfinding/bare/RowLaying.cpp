#include "core/seatfinding/bare/RowLaying.h"

#include "core/seatfinding/rows/RowTracer.h"
#include "core/stands/seats/SeatLayout.h"

#include <map>

namespace grandstand {
namespace {

constexpr float layingFacingCosine = 0.8F;
/// How far above or below a surface a point may be, and still be on it.
constexpr float onSurfaceWithin = 0.05F;

/// The least from one row to the next.
constexpr float kneeRoom = 0.48F;

RowSpot spotOn(const SurfacePoint& surfacePoint) {
    return {.position = surfacePoint.point,
            .front = surfacePoint.front,
            .depth = surfacePoint.depth(),
            .slope = surfacePoint.slope};
}

/// The points of a grid within `radius` of `center` that steps and slopes lead to, and no wall or cliff cuts off.
std::vector<glm::vec3> pointsRound(const SurfaceProbe& surfaceProbe, glm::vec3 center, float radius, float cell) {
    constexpr float stepOver = 0.9F;
    std::vector<glm::vec3> points{center};
    std::vector<glm::ivec2> cells{{0, 0}};
    std::map<std::pair<int, int>, bool> reached{{{0, 0}, true}};
    for (std::size_t index = 0; index < points.size(); ++index) {
        for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 next = cells[index] + way;
            if (glm::length(glm::vec2(next)) * cell > radius || reached[{next.x, next.y}]) {
                continue;
            }
            const glm::vec3 direction = atHeight(way, 0);
            const glm::vec3 place = points[index] + direction * cell;
            const bool isBlocked = surfaceProbe.cast(points[index] + worldUp * stepOver, direction, cell).has_value();
            if (const auto floor = isBlocked ? surfaceProbe.floorAt(place, tallestStep, -stepOver)
                                             : surfaceProbe.floorAt(place, stepOver, tallestStep)) {
                reached[{next.x, next.y}] = true;
                points.push_back(floor->point);
                cells.push_back(next);
            }
        }
    }
    return points;
}

} // namespace

SeatIndex::SeatIndex(const Project& project, const Bounds& region) {
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const Bounds bounds = boundsOf(block);
            if (!region.empty() && bounds.distanceTo(glm::clamp(bounds.center(), region.low, region.high)) > 0) {
                continue;
            }
            for (const Seat& seat : layOutSeats(block, SeatSet::All).seats) {
                add({seat.position, facing(seat.yaw)});
            }
        }
    }
}

void SeatIndex::add(const RowSpot& seat) {
    m_grid.add(seat.position, m_seats.size());
    m_seats.push_back(seat);
}

bool SeatIndex::crowds(const RowSpot& spot, float width) const {
    constexpr float closestInWidths = 0.85F;
    constexpr float bodyHeight = 1.2F;
    bool crowded = false;
    m_grid.visitNear(spot.position, width + kneeRoom, [&](std::size_t, glm::vec3 offset) {
        crowded = crowded || (std::abs(offset.y) < bodyHeight && std::abs(glm::dot(offset, spot.front)) < kneeRoom &&
                              std::abs(glm::dot(offset, spot.right())) < closestInWidths * width);
    });
    return crowded;
}

RowSpacing rowSpacingOf(const PlacedModel& model) {
    return {.seatWidth = static_cast<float>(model.seatWidth), .rowDepth = static_cast<float>(model.rowDepth)};
}

std::optional<SurfacePoint> RowLayer::surfacePointAt(glm::vec3 place) const {
    const auto floor = m_surfaceProbe.floorAt(place, onSurfaceWithin, onSurfaceWithin);
    if (!floor) {
        return std::nullopt;
    }
    SurfacePoint surfacePoint = m_surfaceProbe.measure(*floor);
    surfacePoint.front = surfacePoint.kind == SurfacePoint::Kind::Floor ? m_field.inwardsAt(place) : surfacePoint.front;
    return surfacePoint;
}

std::optional<SurfacePoint> RowLayer::onContour(glm::vec3 place, float height) const {
    constexpr int mostTries = 4;
    constexpr float planTolerance = 0.01F;
    constexpr float heightTolerance = 0.0002F;
    constexpr float searchHeight = 0.3F;
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto floor = m_surfaceProbe.floorAt(place, searchHeight, searchHeight);
        if (!floor || !isSloping(floor->normal)) {
            break;
        }
        const SurfacePoint surfacePoint = m_surfaceProbe.measure(*floor);
        const float excess = surfacePoint.point.y - height;
        if (std::abs(excess) < planTolerance * surfacePoint.slope + heightTolerance) {
            return surfacePoint;
        }
        place = atHeight(inPlan(place + surfacePoint.front * (excess / surfacePoint.slope)), height);
    }
    return std::nullopt;
}

std::optional<SurfacePoint> RowLayer::nearestRow(const SurfacePoint& surfacePoint, float rowDepth) const {
    constexpr float farthestFromBack = 0.5F;
    constexpr float leastToNose = 0.28F;
    const auto snapped = [&](float distance) { return (std::floor(distance / rowDepth) + 0.5F) * rowDepth; };
    SurfacePoint row = surfacePoint;
    if (surfacePoint.kind == SurfacePoint::Kind::Floor) {
        const float distance = m_field.distanceTo(surfacePoint.point);
        const auto floor = m_surfaceProbe.floorAt(
            surfacePoint.point + surfacePoint.front * (distance - snapped(distance)), onSurfaceWithin, onSurfaceWithin);
        return floor ? std::optional(SurfacePoint{.point = floor->point, .front = surfacePoint.front}) : std::nullopt;
    }
    if (surfacePoint.kind == SurfacePoint::Kind::Step) {
        // As on a tread that the search seats, and then forwards for as far as the tread has room.
        const float first = std::min(surfacePoint.depth() / 2, farthestFromBack);
        const float last = std::max(0.0F, std::floor((surfacePoint.depth() - first - leastToNose) / rowDepth));
        row.behind = first + rowDepth * std::clamp(std::round((surfacePoint.behind - first) / rowDepth), 0.0F, last);
        row.ahead = surfacePoint.depth() - row.behind;
        row.point += surfacePoint.front * (row.behind - surfacePoint.behind);
        return row;
    }
    // Rows are counted from the slope's foot.
    constexpr float longStep = 1;
    constexpr float longestSlope = 150;
    constexpr float unevenness = 0.2F;
    const auto downFrom = [&](const SurfacePoint& from, float distance) {
        const auto floor =
            m_surfaceProbe.floorAt(from.point + (from.front - worldUp * from.slope) * distance, unevenness, unevenness);
        const auto next =
            floor && isSloping(floor->normal) ? std::optional(m_surfaceProbe.measure(*floor)) : std::nullopt;
        return next && glm::dot(next->front, from.front) > layingFacingCosine ? next : std::nullopt;
    };
    float run = 0;
    for (auto next = downFrom(row, longStep); next && run < longestSlope; next = downFrom(row, longStep)) {
        row = *next;
        run += longStep;
    }
    constexpr float footPrecision = 0.002F;
    run += lastHolding(0, longStep, footPrecision, [&](float distance) { return downFrom(row, distance).has_value(); });
    return downFrom(surfacePoint, run - snapped(run));
}

std::optional<SurfacePoint> RowLayer::along(const SurfacePoint& from, float distance) const {
    constexpr float longestJump = 0.2F;
    constexpr float overChairs = 0.95F;
    constexpr float sameLevelWithin = 0.04F;
    const glm::vec3 way = spotOn(from).right() * glm::sign(distance);
    const glm::vec3 guess = from.point + way * std::abs(distance);
    if (m_surfaceProbe.cast(from.point + worldUp * overChairs, way, std::abs(distance))) {
        return std::nullopt;
    }
    std::optional<SurfacePoint> next;
    if (from.kind == SurfacePoint::Kind::Slope) {
        next = onContour(guess, from.point.y);
    } else if (const auto floor = m_surfaceProbe.floorAt(guess, sameLevelWithin, sameLevelWithin); !floor) {
        return std::nullopt;
    } else if (from.kind == SurfacePoint::Kind::Floor) {
        next = SurfacePoint{.point = floor->point, .front = m_field.inwardsAt(guess)};
        next->point += next->front * (m_field.distanceTo(guess) - m_field.distanceTo(from.point));
    } else if (next = m_surfaceProbe.stepAt(floor->point, from.front); next) {
        const float drift = from.behind - next->behind;
        next->point += next->front * drift;
        next->behind += drift;
        next->ahead -= drift;
    }
    const bool goesOn = next && glm::distance(next->point, guess) < longestJump &&
                        glm::dot(next->front, from.front) > layingFacingCosine;
    return goesOn ? next : std::nullopt;
}

bool RowLayer::hasRoom(const SurfacePoint& seat, float width) const {
    constexpr float underBench = 0.33F;
    constexpr float nearestToNose = 0.05F;
    constexpr float borneWithin = 0.15F;
    constexpr float offFloor = 0.02F;
    constexpr int overBench = 1;
    constexpr float borneAsideInWidths = 0.3F;
    const RowSpot spot = spotOn(seat);
    const auto isBorne = [&](glm::vec3 offset) {
        return m_surfaceProbe.floorAt(seat.point + offset, borneWithin, borneWithin).has_value();
    };
    // The gap between the two heights lets a bench or a chair pass, but not the steps of an aisle.
    const bool isOpen = m_surfaceProbe.headroomAt(seat.point, offFloor, underBench) >= underBench &&
                        m_surfaceProbe.headroomAt(seat.point, overBench, sittingHeight) >= sittingHeight;
    return isOpen && isBorne(spot.right() * (borneAsideInWidths * width)) &&
           isBorne(spot.right() * (-borneAsideInWidths * width)) &&
           (seat.kind != SurfacePoint::Kind::Step || seat.ahead > nearestToNose) && !m_taken.crowds(spot, width);
}

std::vector<Row> RowLayer::lay(std::span<const glm::vec3> points, float reach, const RowSpacing& spacing) {
    constexpr float sameRowCosine = 0.9F;
    constexpr float widestLedge = 0.22F;
    constexpr float inAreaWithinHeight = 0.6F;
    PointGrid area;
    std::map<std::size_t, RowSpot> neighbours;
    for (const glm::vec3 point : points) {
        area.add(point, 0);
        m_taken.grid().visitNear(point, reach + spacing.seatWidth, [&](std::size_t seat, glm::vec3 offset) {
            if (std::abs(offset.y) < 1) {
                neighbours.try_emplace(seat, m_taken.seats()[seat]);
            }
        });
    }
    const auto fits = [&](const SurfacePoint& seat) {
        return area.hasNear(seat.point, reach, inAreaWithinHeight + reach * seat.slope) &&
               hasRoom(seat, spacing.seatWidth);
    };
    // Adds to the right end of `row`, or to the left where `side` is -1.
    const auto lengthen = [&](Row& row, const SurfacePoint& from, float side) {
        SeatIndex own;
        std::ranges::for_each(row, [&](const RowSpot& seat) { own.add(seat); });
        Row added;
        for (auto next = along(from, side * spacing.seatWidth);
             next && fits(*next) && !own.crowds(spotOn(*next), spacing.seatWidth);
             next = along(*next, side * spacing.seatWidth)) {
            own.add(added.emplace_back(spotOn(*next)));
        }
        side > 0 ? row.insert(row.end(), added.begin(), added.end())
                 : row.insert(row.begin(), added.rbegin(), added.rend());
    };
    std::vector<Row> rows;
    const auto keep = [&](Row row) {
        if (row.size() >= std::max<std::size_t>(spacing.fewestSeats, 1)) {
            std::ranges::for_each(row, [&](const RowSpot& seat) { m_taken.add(seat); });
            rows.push_back(std::move(row));
        }
    };
    for (const auto& [index, seat] : neighbours) {
        for (const float side : {-1.0F, 1.0F}) {
            const RowSpot beside{seat.position + seat.right() * (side * spacing.seatWidth), seat.front};
            const auto end = m_taken.crowds(beside, spacing.seatWidth) ? std::nullopt : surfacePointAt(seat.position);
            if (Row row; end && glm::dot(end->front, seat.front) > sameRowCosine) {
                lengthen(row, *end, side);
                keep(std::move(row));
            }
        }
    }
    // The lowest first, so that a tread is seated and not the bench on it.
    std::vector<glm::vec3> starts(points.begin(), points.end());
    std::ranges::stable_sort(starts, {}, [](glm::vec3 point) { return point.y; });
    constexpr float takenWithin = 0.4F;
    constexpr float takenWithinHeight = 0.3F;
    for (const glm::vec3 point : starts) {
        const auto surfacePoint =
            m_taken.grid().hasNear(point, takenWithin, takenWithinHeight) ? std::nullopt : surfacePointAt(point);
        // A rail or a kerb has no room for a row.
        const bool isLedge =
            surfacePoint && surfacePoint->kind == SurfacePoint::Kind::Step && surfacePoint->depth() < widestLedge;
        const auto start = surfacePoint && !isLedge ? nearestRow(*surfacePoint, spacing.rowDepth) : std::nullopt;
        if (start && fits(*start)) {
            Row row{spotOn(*start)};
            lengthen(row, *start, -1);
            lengthen(row, *start, 1);
            keep(std::move(row));
        }
    }
    return rows;
}

std::vector<Row> RowLayer::dab(glm::vec3 center, float radius, const RowSpacing& spacing) {
    constexpr float cell = 0.3F;
    constexpr float reachInCells = 0.75F;
    const auto floor = m_surfaceProbe.floorAt(center, onSurfaceWithin, tallestStep);
    return floor ? lay(pointsRound(m_surfaceProbe, floor->point, radius, cell), reachInCells * cell, spacing)
                 : std::vector<Row>();
}

} // namespace grandstand
