#include "core/seatfinding/field/FieldDetection.h"

#include "core/seatfinding/field/AreaMoments.h"
#include "core/seatfinding/rows/Row.h"

#include <map>
#include <optional>

namespace grandstand {
namespace {

constexpr float oneWayFacing = 0.5F;

/// What a field that has to shrink leaves to the front rows, and the least with which one keeps its size.
constexpr float usualClearance = 2.5F;
constexpr float leastClearance = 0.5F;

/// The length runs from 0 for a ring to 1 for a straight stand.
glm::vec3 meanFacing(std::span<const Seat> seats) {
    glm::dvec3 sum(0);
    for (const Seat& seat : seats) {
        sum += facing(seat.yaw);
    }
    return sum / static_cast<double>(seats.size());
}

Bounds seatBounds(std::span<const Seat> seats) {
    Bounds bounds;
    for (const Seat& seat : seats) {
        bounds.add(seat.position);
    }
    return bounds;
}

/// The seats that face within 3° of a yaw or of a right angle to it.
struct SquareSeats {
    float yaw = 0;
    float share = 0;
};

SquareSeats squareTo(std::span<const Seat> seats, float yaw) {
    constexpr float squareWithinDegrees = 3.0F;
    double sum = 0;
    std::size_t count = 0;
    for (const Seat& seat : seats) {
        if (const float off = wrapAngle(4 * (seat.yaw - yaw)) / 4; std::abs(off) < glm::radians(squareWithinDegrees)) {
            sum += off;
            ++count;
        }
    }
    return {yaw + static_cast<float>(sum / static_cast<double>(std::max<std::size_t>(count, 1))),
            static_cast<float>(count) / static_cast<float>(seats.size())};
}

/// The largest such set within `reach` degrees of `yaw`.
SquareSeats mostSquare(std::span<const Seat> seats, float yaw, int reach) {
    SquareSeats best;
    for (int degrees = -reach; degrees <= reach; degrees += 2) {
        const SquareSeats each = squareTo(seats, yaw + glm::radians(static_cast<float>(degrees)));
        best = each.share > best.share ? each : best;
    }
    return squareTo(seats, squareTo(seats, best.yaw).yaw);
}

/// The yaw of an axis of the area within the front rows, unless that is round.
std::optional<float> axisOfInfield(std::span<const Seat> seats) {
    constexpr double leastOblong = 1.04;
    constexpr int bearings = 180;
    const glm::vec3 middle = seatBounds(seats).center();
    std::map<long, glm::vec2> nearest;
    for (const Seat& seat : seats) {
        const glm::vec3 arm = seat.position - middle;
        glm::vec2& front =
            nearest.try_emplace(std::lround(yawOf(arm) / fullTurn * bearings), inPlan(arm)).first->second;
        front = glm::length(inPlan(arm)) < glm::length(front) ? inPlan(arm) : front;
    }
    AreaMoments infield;
    for (glm::vec2 last = nearest.rbegin()->second; const auto& [bearing, front] : nearest) {
        infield.add({glm::vec2(0), front, last});
        last = front;
    }
    const AreaMoments::Rectangle shape = infield.rectangle();
    return shape.size.x > leastOblong * shape.size.y ? std::optional(shape.frame.radians()) : std::nullopt;
}

/// A yaw to which the field is square.
float squareYawOf(std::span<const Seat> seats) {
    constexpr float mostlySquareShare = 0.6F;
    constexpr float straightSidesShare = 0.3F;
    constexpr int anyYawDegrees = 44;
    constexpr int nearAxisDegrees = 4;
    const SquareSeats commonest = mostSquare(seats, 0, anyYawDegrees);
    if (commonest.share > mostlySquareShare) {
        return commonest.yaw;
    }
    if (const glm::vec3 ahead = meanFacing(seats); glm::length(ahead) > oneWayFacing) {
        return yawOf(ahead);
    }
    // Straight sides, where there are any, tell the axis more exactly than the outline does.
    const std::optional<float> axis = axisOfInfield(seats);
    const SquareSeats straight = axis ? mostSquare(seats, *axis, nearAxisDegrees) : commonest;
    return straight.share > straightSidesShare ? straight.yaw : axis.value_or(0);
}

/// The seats that face along one axis of field space, in one direction.
struct FieldSide {
    std::size_t seats = 0;
    /// Where on that axis their front is.
    float front = 0;
    /// Their middle and their extent on the other axis.
    float middle = 0;
    float length = 0;
};

/// `way` is 1 for those that face up the axis, and -1 for the others. Too few make no side.
FieldSide sideAmong(std::span<const Seat> seats, int axis, float way) {
    constexpr std::size_t seatsPerSideSeat = 50;
    constexpr float onSideDegrees = 20.0F;
    constexpr float straightDegrees = 4.0F;
    std::vector<float> depths;
    std::vector<float> along;
    std::vector<float> alongStraight;
    for (const Seat& seat : seats) {
        const glm::vec2 place = inPlan(seat.position);
        const float squareness = way * inPlan(facing(seat.yaw))[axis];
        if (squareness > std::cos(glm::radians(onSideDegrees))) {
            depths.push_back(way * place[axis]);
            along.push_back(place[1 - axis]);
        }
        if (squareness > std::cos(glm::radians(straightDegrees))) {
            alongStraight.push_back(place[1 - axis]);
        }
    }
    if (depths.empty() || seatsPerSideSeat * depths.size() < seats.size()) {
        return {};
    }
    // A corner that curves at one end only would draw the middle towards it.
    const std::vector<float>& run = 2 * alongStraight.size() > along.size() ? alongStraight : along;
    constexpr float lowEndQuantile = 0.005F;
    constexpr float highEndQuantile = 0.995F;
    constexpr float frontQuantile = 0.99F;
    const float from = quantileOf(run, lowEndQuantile);
    const float to = quantileOf(run, highEndQuantile);
    return {.seats = depths.size(),
            .front = way * quantileOf(depths, frontQuantile),
            .middle = (from + to) / 2,
            .length = to - from};
}

/// The two sides that face along one axis.
struct FacingSides {
    FieldSide low;
    FieldSide high;

    bool isClosed() const { return low.seats > 0 && high.seats > 0; }
    bool isEmpty() const { return low.seats == 0 && high.seats == 0; }
    float room() const { return high.front - low.front; }
    /// The direction in which a lone side faces, or 0.
    float openWay() const { return isClosed() || isEmpty() ? 0.0F : low.seats > 0 ? 1.0F : -1.0F; }
    const FieldSide& larger() const { return low.seats >= high.seats ? low : high; }
};

/// Seats in the axes of one heading, and the sides that they make.
struct SeatLayout {
    SeatLayout(std::span<const Seat> all, double yaw) : axes{{0, 0}, yaw} {
        for (const Seat& seat : all) {
            seats.push_back({axes.toField(seat.position), seat.yaw - axes.radians()});
        }
        bounds = seatBounds(seats);
        std::vector<Seat> watching = seats;
        // Ramps and steps outside a ground face away from it.
        if (glm::length(meanFacing(seats)) <= oneWayFacing) {
            std::erase_if(watching, [&](const Seat& seat) {
                return glm::dot(facing(seat.yaw), bounds.center() - seat.position) < 0;
            });
        }
        for (const int axis : {0, 1}) {
            FacingSides& pair = sides[axis] = {sideAmong(watching, axis, 1), sideAmong(watching, axis, -1)};
            if (pair.isClosed() && pair.room() < 2 * usualClearance) {
                (pair.low.seats < pair.high.seats ? pair.low : pair.high) = {};
            }
        }
    }

    /// How long a field might be on `axis`. Where that is open, it is as long as `wanted` or as the stands beside it.
    float roomOn(int axis, float wanted) const {
        return sides[axis].isClosed() ? sides[axis].room() : std::max(wanted, sides[1 - axis].larger().length);
    }

    FieldFrame axes;
    std::vector<Seat> seats;
    Bounds bounds;
    std::array<FacingSides, 2> sides;
};

bool areOneSided(const SeatLayout& layout, const Field& field) {
    constexpr double leastShareOfWidth = 0.6;
    // The tips of an amphitheatre face each other, but no field lies between them.
    const auto holdsField = [&](const FacingSides& pair) {
        return pair.isClosed() && pair.room() > leastShareOfWidth * field.width;
    };
    return glm::length(meanFacing(layout.seats)) > oneWayFacing && std::ranges::none_of(layout.sides, holdsField) &&
           !std::ranges::all_of(layout.sides, &FacingSides::isClosed);
}

/// In degrees.
double headingOf(const SeatLayout& layout, const Field& field, bool oneSided) {
    constexpr float clearlyLonger = 1.02F;
    constexpr int lowestHeading = -89;
    if (oneSided) {
        const double quarters = std::round(yawOf(meanFacing(layout.seats)) / (halfTurn / 2));
        return std::remainder(layout.axes.yaw + 90 * quarters + (field.sport == Sport::Stage ? 180 : 0), 360);
    }
    const auto wanted = static_cast<float>(field.length) + 2 * leastClearance;
    const bool isAcross = layout.roomOn(1, wanted) > clearlyLonger * layout.roomOn(0, wanted);
    const double yaw = std::remainder(layout.axes.yaw + (isAcross ? 90 : 0), 180);
    return yaw < lowestHeading ? yaw + 180 : yaw;
}

bool reachesSeat(std::span<const Seat> seats, glm::vec2 center, glm::vec2 half) {
    return std::ranges::any_of(seats, [&](const Seat& seat) {
        return glm::all(glm::lessThan(glm::abs(inPlan(seat.position) - center), half));
    });
}

/// In the layout's axes.
glm::vec2 centerOf(const SeatLayout& layout, const Field& field, bool oneSided) {
    constexpr int gapPastMargin = 2;
    const float gap = oneSided ? static_cast<float>(field.margin) + gapPastMargin : usualClearance;
    glm::vec2 center = inPlan(layout.bounds.center());
    glm::vec2 half = field.halfSize();
    glm::vec2 open(0);
    for (const int axis : {0, 1}) {
        const FacingSides& pair = layout.sides[axis];
        const FacingSides& beside = layout.sides[1 - axis];
        if (pair.isClosed()) {
            center[axis] = (pair.low.front + pair.high.front) / 2;
            half[axis] = oneSided ? half[axis] : std::min(half[axis], pair.room() / 2 - usualClearance);
            continue;
        }
        if (!beside.isEmpty()) {
            center[axis] = beside.isClosed() ? (beside.low.middle + beside.high.middle) / 2 : beside.larger().middle;
        }
        if (open[axis] = pair.openWay(); open[axis] != 0) {
            const float clear = pair.larger().front + open[axis] * (gap + half[axis]);
            center[axis] = beside.isEmpty() || open[axis] * (clear - center[axis]) > 0 ? clear : center[axis];
        }
    }
    // Curved ends and wings reach further forward than the fronts that were measured.
    open = oneSided && open == glm::vec2(0) ? glm::normalize(inPlan(meanFacing(layout.seats))) : open;
    constexpr int mostOneSidedSteps = 600;
    constexpr int mostSteps = 50;
    constexpr float stepLength = 0.5F;
    constexpr float gapTolerance = 1.0F;
    const int steps = open == glm::vec2(0) ? 0 : oneSided ? mostOneSidedSteps : mostSteps;
    for (int step = 0; step < steps; ++step) {
        const glm::vec2 tried = center + open * (stepLength * static_cast<float>(step));
        if (!reachesSeat(layout.seats, tried, half + gap - gapTolerance)) {
            return tried;
        }
    }
    return center;
}

} // namespace

std::vector<Seat> withoutStrays(std::vector<Seat> seats) {
    constexpr float cellSize = 3;
    using Cell = std::pair<int, int>;
    const auto cellOf = [](const Seat& seat) {
        const glm::ivec2 cell = glm::floor(inPlan(seat.position) / cellSize);
        return Cell(cell.x, cell.y);
    };
    std::map<Cell, std::size_t> unvisited;
    for (const Seat& seat : seats) {
        ++unvisited[cellOf(seat)];
    }
    std::map<Cell, std::size_t> groupSizes;
    std::size_t largest = 0;
    while (!unvisited.empty()) {
        std::vector group{unvisited.begin()->first};
        std::size_t size = unvisited.extract(unvisited.begin()).mapped();
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (int around = 0; around < 9; ++around) {
                const Cell beside(group[next].first + around % 3 - 1, group[next].second + around / 3 - 1);
                if (const auto cell = unvisited.extract(beside)) {
                    group.push_back(beside);
                    size += cell.mapped();
                }
            }
        }
        for (const Cell& cell : group) {
            groupSizes[cell] = size;
        }
        largest = std::max(largest, size);
    }
    // A group is stray where the largest has more than so many times its seats.
    constexpr int strayRatio = 50;
    std::erase_if(seats, [&](const Seat& seat) { return strayRatio * groupSizes[cellOf(seat)] < largest; });
    return seats;
}

FieldPlacement placeFieldAmong(std::span<const Seat> seats, const Field& field) {
    const SeatLayout square(seats, glm::degrees(squareYawOf(seats)));
    const bool oneSided = areOneSided(square, field);
    const SeatLayout layout(seats, headingOf(square, field, oneSided));
    return {{layout.axes.toWorld(centerOf(layout, field, oneSided)), layout.axes.yaw}, oneSided};
}

std::size_t countOnField(std::span<const Seat> seats, const Field& field, float margin) {
    return static_cast<std::size_t>(std::ranges::count_if(seats, [&](const Seat& seat) {
        return glm::all(
            glm::lessThan(glm::abs(field.frame().toField(inPlan(seat.position))), field.halfSize() + margin));
    }));
}

glm::dvec2 sizeClearOf(std::span<const Seat> seats, const Field& field) {
    constexpr float straightOutSlope = 0.2F;
    if (countOnField(seats, field, leastClearance) == 0) {
        return {field.length, field.width};
    }
    std::vector<Seat> near;
    for (const Seat& seat : seats) {
        near.push_back({field.frame().toField(seat.position)});
    }
    glm::vec2 half = field.halfSize();
    for (const int axis : {0, 1}) {
        // Straight out from the centre, so that a corner does not count as a side.
        float room = std::numeric_limits<float>::max();
        for (const Seat& seat : near) {
            const glm::vec2 place = glm::abs(inPlan(seat.position));
            room = place[1 - axis] < straightOutSlope * place[axis] ? std::min(room, place[axis]) : room;
        }
        half[axis] = room < half[axis] + leastClearance ? std::max(room - usualClearance, 0.0F) : half[axis];
    }
    constexpr float shrinkFactor = 0.99F;
    while (half.x > 1 && reachesSeat(near, {0, 0}, half + leastClearance)) {
        half *= shrinkFactor;
    }
    return glm::floor(2.0F * half);
}

} // namespace grandstand
