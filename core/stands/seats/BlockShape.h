#pragma once

#include "core/project/items/Stands.h"

namespace grandstand {

/// A block's own coordinates: `side` runs from -0.5 to 0.5 across it, and `depth` in metres back from its front edge.
class BlockShape {
public:
    explicit BlockShape(const Block& block);

    /// `height` is above the first tread.
    glm::vec3 point(double side, double depth, double height = 0) const;
    /// The `side` (x) and `depth` (y) of a place seen from above, which may lie outside the block.
    glm::dvec2 locate(glm::vec2 place) const;
    /// The way that seats face, in radians.
    float yawAt(double side) const;
    /// From side to side at `depth`, along the curve.
    double widthAt(double depth) const;
    /// How far in front of the block its two sides meet.
    double radius() const;
    double depth() const { return m_block.rows * m_block.rowDepth; }
    double treadHeight(int row) const { return row * m_block.rise; }
    /// How many straight pieces follow the curve closely enough.
    int segments() const;

    int seatsInRow(int row) const;
    /// The `side` of a place in a row, counted in seats from its left end.
    double sideOf(int row, double seats) const;
    double seatDepth(int row) const { return (row + 0.5) * m_block.rowDepth; }

    /// The sides between which each entrance cuts `row`. They are as wide in metres in every row.
    std::vector<glm::dvec2> entrancesIn(int row) const;
    /// Likewise at any depth, whichever rows they cut.
    std::vector<glm::dvec2> entrancesAt(double depth) const;

    /// The block's edge seen from above.
    std::vector<glm::vec2> outline() const;

private:
    /// How far, in seats, a staggered row is shifted.
    double shiftOf(int row) const { return m_block.stagger == Stagger::Rows && row % 2 == 1 ? 0.5 : 0; }
    int roomInRow(int row) const;

    const Block& m_block;
    double m_sweep;
};

} // namespace grandstand
