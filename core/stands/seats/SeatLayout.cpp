#include "core/stands/seats/SeatLayout.h"

#include "core/performance/CacheKey.h"
#include "core/project/Limits.h"
#include "core/project/items/PaintLayers.h"
#include "core/runtime/pack/SeatLinks.h"
#include "core/stands/seats/BlockShape.h"

namespace grandstand {
namespace {

/// From a block's own frame, in which it faces +Z, to the world.
glm::vec3 toWorld(const Block& block, glm::vec3 local) {
    const auto yaw = static_cast<float>(glm::radians(block.yaw));
    return glm::vec3(block.position) + across(yaw) * local.x + worldUp * local.y + facing(yaw) * local.z;
}

template <class Visit>
void visitListed(const Block& block, Visit visit) {
    int column = 0;
    for (int row = -1; const SeatRun& run : block.listed) {
        column = std::exchange(row, run.row) == run.row ? column : 0;
        for (int index = 0; index < run.count; ++index) {
            const double part = run.count > 1 ? static_cast<double>(index) / (run.count - 1) : 0;
            const double yaw = block.yaw + run.yaws.x + part * std::remainder(run.yaws.y - run.yaws.x, 360);
            visit(Seat{.position = toWorld(block, glm::mix(run.from, run.to, part)),
                       .yaw = static_cast<float>(glm::radians(yaw)),
                       .row = row,
                       .column = column++});
        }
    }
}

/// Whether an entrance takes the place of the seat in a column.
auto entranceTestOf(const Block& block, const BlockShape& shape, int row) {
    constexpr double roundingMargin = 1e-9;
    const double halfSeat = block.seatWidth / 2 / shape.widthAt(shape.seatDepth(row)) - roundingMargin;
    return [&shape, row, halfSeat, openings = shape.entrancesIn(row)](int column) {
        return std::ranges::any_of(openings, [&](glm::dvec2 opening) {
            const double side = shape.sideOf(row, column + 0.5);
            return side + halfSeat > opening.x && side - halfSeat < opening.y;
        });
    };
}

std::size_t seatsInEntrances(const Block& block) {
    const BlockShape shape(block);
    std::size_t count = 0;
    for (int row = 0; row < block.rows && block.listed.empty(); ++row) {
        if (shape.entrancesIn(row).empty()) {
            continue;
        }
        const auto isCut = entranceTestOf(block, shape, row);
        for (int column = 0, seats = shape.seatsInRow(row); column < seats; ++column) {
            count += isCut(column) ? 1 : 0;
        }
    }
    return count;
}

template <class Visit>
void visitBuilt(const Block& block, Visit visit) {
    const BlockShape shape(block);
    for (int row = 0; row < block.rows; ++row) {
        const auto isCut = entranceTestOf(block, shape, row);
        for (int column = 0, count = shape.seatsInRow(row); column < count; ++column) {
            const double side = shape.sideOf(row, column + 0.5);
            const bool forward = block.stagger == Stagger::Billboards && column / block.staggerSeats % 2 == 1;
            const double depth = shape.seatDepth(row) - (forward ? block.rowDepth / 4 : 0);
            if (!isCut(column)) {
                visit(Seat{.position = shape.point(side, depth, shape.treadHeight(row)),
                           .yaw = shape.yawAt(side),
                           .row = row,
                           .column = column});
            }
        }
    }
}

/// Adds the corners between the ends of `side` that are more than the ragged ends of its rows: those that would
/// otherwise leave a seat's middle outside, or take in more than an empty place. Outside is to the right, in plan.
void addSideCorners(std::span<const glm::vec3> side, float seatWidth, std::vector<glm::vec3>& rim) {
    constexpr float mostLeftOut = 0.45F;
    constexpr float mostTakenIn = 1.5F;
    const glm::vec3 outwards = across(yawOf(side.front() - side.back()));
    std::size_t corner = 0;
    float worst = 1;
    for (std::size_t index = 1; index + 1 < side.size(); ++index) {
        const float seats = glm::dot(side[index] - side.front(), outwards) / seatWidth;
        if (const float excess = std::max(seats / mostLeftOut, -seats / mostTakenIn); excess > worst) {
            worst = excess;
            corner = index;
        }
    }
    if (corner > 0) {
        addSideCorners(side.first(corner + 1), seatWidth, rim);
        rim.push_back(side[corner]);
        addSideCorners(side.subspan(corner), seatWidth, rim);
    }
}

/// Round the listed rows, half a seat beyond their last, with sides as straight as the seats allow.
std::vector<glm::vec3> listedRim(const Block& block) {
    const Seating seating = layOutSeats(block, SeatSet::All);
    const auto half = glm::vec2(block.seatWidth, block.rowDepth) / 2.0F;
    const auto corner = [&](const Seat& seat, float right, float forward) {
        return seat.position + across(seat.yaw) * (right * half.x) + facing(seat.yaw) * (forward * half.y);
    };
    std::vector<std::span<const Seat>> rows;
    for (int row = 0; row < seating.rowCount(); ++row) {
        if (!seating.row(row).empty()) {
            rows.push_back(seating.row(row));
        }
    }
    std::vector<glm::vec3> right{corner(rows.front().back(), 1, 1)};
    std::vector<glm::vec3> left{corner(rows.front().front(), -1, 1)};
    for (const auto row : rows) {
        right.push_back(corner(row.back(), 1, 0));
        left.push_back(corner(row.front(), -1, 0));
    }
    right.push_back(corner(rows.back().back(), 1, -1));
    left.push_back(corner(rows.back().front(), -1, -1));
    std::ranges::reverse(left);
    std::vector<glm::vec3> rim;
    const auto addSide = [&](const std::vector<glm::vec3>& side) {
        rim.push_back(side.front());
        addSideCorners(side, 2 * half.x, rim);
        rim.push_back(side.back());
    };
    for (std::size_t seat = 4; seat + 2 < rows.front().size(); seat += 4) {
        rim.push_back(corner(rows.front()[seat], 0, 1));
    }
    addSide(right);
    for (auto seat = std::ssize(rows.back()) - 5; seat > 1; seat -= 4) {
        rim.push_back(corner(rows.back()[seat], 0, -1));
    }
    addSide(left);
    return rim;
}

} // namespace

Seating layOutSeats(const Block& block, SeatSet set) {
    Seating seating;
    const auto endRowsBefore = [&](int row) { seating.rowStarts.resize(row + 1, seating.seats.size()); };
    const auto add = [&](const Seat& seat) {
        endRowsBefore(seat.row);
        // Each row starts one further along, so that sparse people show between those in front.
        const bool bare = set == SeatSet::Placed && (seat.column + seat.row) % block.spacing != 0;
        if (!bare && (set == SeatSet::All || valueAt(block, removedLayer, seat.row, seat.column).empty())) {
            seating.seats.push_back(seat);
        }
    };
    block.listed.empty() ? visitBuilt(block, add) : visitListed(block, add);
    endRowsBefore(block.listed.empty() ? block.rows : block.listed.back().row + 1);
    return seating;
}

std::vector<int> benchesOf(std::span<const Seat> row, int benchSize) {
    std::vector<glm::vec3> points;
    for (const Seat& seat : row) {
        points.push_back(seat.position);
    }
    return splitIntoBenches(points, benchSize);
}

int columnsIn(const Block& block, int row) {
    if (block.listed.empty()) {
        return row < block.rows ? BlockShape(block).seatsInRow(row) : 0;
    }
    int count = 0;
    for (const SeatRun& run : std::ranges::equal_range(block.listed, row, {}, &SeatRun::row)) {
        count += run.count;
    }
    return count;
}

std::size_t capacityOf(const Block& block) {
    std::size_t count = 0;
    for (const SeatRun& run : block.listed) {
        count += run.count;
    }
    for (int row = 0; row < block.rows && block.listed.empty(); ++row) {
        count += BlockShape(block).seatsInRow(row);
    }
    // A block past the limit is refused, and must not be laid out first.
    if (count > maxSeats) {
        return count;
    }
    return block.removed.empty() && block.spacing == 1 ? count - seatsInEntrances(block)
                                                       : layOutSeats(block).seats.size();
}

std::size_t capacityOf(const Stand& stand) {
    std::size_t seats = 0;
    for (const Block& block : stand.blocks) {
        seats += capacityOf(block);
    }
    return seats;
}

std::size_t capacityOf(const Project& project) {
    std::size_t seats = 0;
    for (const Stand& stand : project.stands) {
        seats += capacityOf(stand);
    }
    return seats;
}

Result<> checkSeatCount(std::size_t seats) {
    return seats <= maxSeats ? Result<>()
                             : fail("the stands would hold " + std::to_string(seats) + " seats, over the limit of " +
                                    std::to_string(maxSeats));
}

std::vector<glm::vec3> rimOf(const Block& block) {
    if (!block.listed.empty()) {
        return listedRim(block);
    }
    const BlockShape shape(block);
    std::vector<glm::vec3> rim;
    for (const glm::vec2 corner : shape.outline()) {
        const bool front = std::ssize(rim) <= shape.segments();
        rim.push_back(
            atHeight(corner, static_cast<float>(block.position.y + (front ? 0 : shape.treadHeight(block.rows - 1)))));
    }
    return rim;
}

Bounds boundsOf(const Block& block) {
    Bounds bounds;
    if (block.listed.empty()) {
        std::ranges::for_each(rimOf(block), [&](glm::vec3 corner) { bounds.add(corner); });
    }
    for (const SeatRun& run : block.listed) {
        bounds.add(toWorld(block, run.from));
        bounds.add(toWorld(block, run.to));
    }
    constexpr float spectatorRadius = 0.4F;
    constexpr float spectatorHeight = 1.4F;
    return {bounds.low - glm::vec3(spectatorRadius, 0, spectatorRadius),
            bounds.high + glm::vec3(spectatorRadius, spectatorHeight, spectatorRadius)};
}

std::uint64_t seatDataKeyOf(const Block& block) {
    CacheKey key;
    for (const SeatRun& run : block.listed) {
        key.add(run.row).add(run.count).add(run.from).add(run.to).add(run.yaws);
    }
    for (const PaintRun& run : block.removed) {
        key.add(run.row).add(run.first).add(run.count);
    }
    return key.value();
}

} // namespace grandstand
