#pragma once

#include "core/base/Math.h"
#include "core/project/Project.h"

#include <span>
#include <utility>

namespace grandstand {

/// Where a seat is, and which way it faces when its spectator looks straight ahead.
struct Seat {
    glm::vec3 position{0};
    float yaw = 0;
    int row = 0;
    /// Counted from the row's left end, as seen from the field, with any that are removed or cut out.
    /// Paint and people keep to row and column.
    int column = 0;

    /// What a block's seats are ordered by.
    std::pair<int, int> rowAndColumn() const { return {row, column}; }
};

/// A block's seats, front row first.
struct Seating {
    std::vector<Seat> seats;
    /// Where each row begins in `seats`, and last where they end.
    std::vector<std::size_t> rowStarts{0};

    int rowCount() const { return static_cast<int>(rowStarts.size()) - 1; }
    std::span<const Seat> row(int index) const {
        return std::span(seats).subspan(rowStarts[index], rowStarts[index + 1] - rowStarts[index]);
    }
};

/// Which of a block's seats are meant. Each takes in those before it.
enum class SeatSet {
    /// Those that get a billboard.
    Placed,
    /// Also those that sparse placement leaves bare.
    Chairs,
    /// Also those that the artist has removed.
    All
};

/// Rows on a curve gain seats as they lengthen.
Seating layOutSeats(const Block& block, SeatSet set = SeatSet::Placed);

/// The length of each bench of a row, from its left end.
std::vector<int> benchesOf(std::span<const Seat> row, int benchSize);

/// How many columns a row has.
int columnsIn(const Block& block, int row);

/// The placed seats, counted without laying them out where that can be avoided.
std::size_t capacityOf(const Block& block);
std::size_t capacityOf(const Stand& stand);
std::size_t capacityOf(const Project& project);

/// Fails past the limit on a project's seats.
Result<> checkSeatCount(std::size_t seats);

/// The block's edge at the height of its treads: along the front from left to right, then back along the rear.
std::vector<glm::vec3> rimOf(const Block& block);

/// The room that the block and its seated spectators take up.
Bounds boundsOf(const Block& block);

/// A cache key over `layOutSeats`'s inputs that are not parameters.
std::uint64_t seatDataKeyOf(const Block& block);

} // namespace grandstand
