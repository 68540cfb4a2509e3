#pragma once

#include "core/seatfinding/rows/Row.h"

#include <functional>
#include <optional>
#include <vector>

namespace grandstand {

/// No row is laid nearer to another than this share of a row's depth.
inline constexpr float clearanceInRows = 0.62F;

/// Follows rows across a model, and keeps each clear of those before it.
class RowTracer {
public:
    /// Moves a guess forward or back onto its row, or finds that the row does not reach there.
    using Settle = std::function<std::optional<RowSpot>(const RowSpot&)>;

    /// Whether a row already passes within `radius`.
    bool isTaken(glm::vec3 place, float radius) const;

    /// Adds the row through `start`, from one end or sharp corner to the other, if it is at least `shortest` long and
    /// stays `clearance` from the others.
    void trace(const RowSpot& start, const Settle& settle, float clearance, float shortest);

    /// Adds the stretches of `row` that are at least `shortest` long and stay `clearance` from the others.
    void addWhereFree(const Row& row, float clearance, float shortest);

    /// The spots of all the rows so far.
    const PointGrid& taken() const { return m_taken; }
    const std::vector<Row>& rows() const { return m_rows; }
    std::vector<Row> takeRows() { return std::move(m_rows); }

private:
    void add(Row row, float shortest);

    /// The spots to one side of `start`, nearest first. It stops short of those in `own`, and adds to them.
    Row follow(const RowSpot& start, float side, const Settle& settle, float clearance, PointGrid& own) const;

    std::vector<Row> m_rows;
    PointGrid m_taken;
};

/// How far `holds` stays true, given that it does at `from` and does not at `to`.
template <class Holds>
float lastHolding(float from, float to, float precision, Holds holds) {
    while (to - from > precision) {
        const float middle = (from + to) / 2;
        (holds(middle) ? from : to) = middle;
    }
    return from;
}

} // namespace grandstand
