#pragma once

#include "core/stands/Seats.h"

namespace grandstand {

/// The closed line through the front rows of a ground, clockwise seen from above. It crosses aisles and open corners.
class FrontLine {
public:
    explicit FrontLine(std::span<const Seating* const> blocks);

    /// Once round, in metres.
    double length() const { return std::max(m_distances.back(), 1.0); }

    /// For each seat, how far round the ground the nearest point of the line lies, in turns.
    std::vector<float> turnsOf(const Seating& seating) const;

private:
    /// The squared distance from `point` to a segment, and how far round the ground that nearest point lies.
    std::pair<float, double> project(glm::vec2 point, std::size_t segment) const;

    std::vector<glm::vec2> m_points;
    /// From the first point to each, and last back to the first.
    std::vector<double> m_distances{0};
};

} // namespace grandstand
