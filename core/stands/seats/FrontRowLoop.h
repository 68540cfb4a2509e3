#pragma once

#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

/// The closed line through the front rows of a ground, clockwise seen from above. It crosses aisles and open corners.
class FrontRowLoop {
public:
    /// It goes round the field's centre or, where the stands do not look at that, round the place that they do look at.
    FrontRowLoop(std::span<const Seating* const> blocks, const FieldFrame& field);

    /// Once round, in metres.
    double length() const { return std::max(m_distances.back(), 1.0); }

    /// For each seat, how far round the ground the nearest point of the line lies, in turns.
    std::vector<float> turnsOf(const Seating& seating) const;

private:
    /// The squared distance from `point` to a segment, and how far round the ground that nearest point lies.
    std::pair<float, double> project(glm::vec2 point, std::size_t segment) const;

    /// The frame of `m_points`, whose origin the line goes round.
    FieldFrame m_frame;
    std::vector<glm::vec2> m_points;
    /// From the first point to each, and last back to the first.
    std::vector<double> m_distances{0};
};

} // namespace grandstand
