#include "core/stands/Seats.h"

#include "core/runtime/Cards.h"
#include "core/stands/BlockShape.h"

namespace grandstand {

Seating layOutSeats(const Block& block) {
    const BlockShape shape(block);
    Seating seating;
    for (int row = 0; row < block.rows; ++row) {
        for (int column = 0, count = shape.seatsInRow(row); column < count; ++column) {
            const double side = shape.sideOf(row, column + 0.5);
            seating.seats.push_back(
                {shape.point(side, shape.seatDepth(row), shape.treadHeight(row)), shape.yawAt(side), row, column});
        }
        seating.rowStarts.push_back(seating.seats.size());
    }
    return seating;
}

std::vector<int> benchesOf(std::span<const Seat> row, int benchSize) {
    std::vector<glm::vec3> points;
    for (const Seat& seat : row) {
        points.push_back(seat.position);
    }
    return splitIntoBenches(points, benchSize);
}

std::size_t capacityOf(const Block& block) {
    const BlockShape shape(block);
    std::size_t count = 0;
    for (int row = 0; row < block.rows; ++row) {
        count += shape.seatsInRow(row);
    }
    return count;
}

std::size_t capacityOf(const Project& project) {
    std::size_t count = 0;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            count += capacityOf(block);
        }
    }
    return count;
}

} // namespace grandstand
