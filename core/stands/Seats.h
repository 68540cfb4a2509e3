#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Where a seat is, and which way it faces when its spectator looks straight ahead.
struct Seat {
    glm::vec3 position{0};
    float yaw = 0;
    int row = 0;
    /// Counted from the row's left end, as seen from the field. Paint and people keep to row and column.
    int column = 0;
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

/// Rows on a curve gain seats as they lengthen.
Seating layOutSeats(const Block& block);

/// The length of each bench of a row, from its left end.
std::vector<int> benchesOf(std::span<const Seat> row, int benchSize);

/// Counts without laying anything out.
std::size_t capacityOf(const Block& block);
std::size_t capacityOf(const Project& project);

} // namespace grandstand
