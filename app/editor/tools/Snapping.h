#pragma once

#include "app/editor/tools/ViewProjection.h"
#include "core/project/items/Stands.h"

namespace grandstand {

struct Project;

/// Rounds what a drag gives. When it is off, or Ctrl is held, only enough to keep values readable.
class Snapping {
public:
    Snapping(bool wanted, const Pointer& pointer)
        : m_on(wanted && !pointer.modifiers.testFlag(Qt::ControlModifier)), m_projection(pointer.projection) {}

    bool isOn() const { return m_on; }
    double degrees(double angle) const { return rounded(angle, m_on ? 5 : 0.1); }
    double height(double metres) const { return rounded(metres, m_on ? 0.1 : 0.01); }
    glm::dvec2 grid(glm::dvec2 place) const;
    /// A front corner of a block of `project` that is near `point`, or else the grid.
    glm::dvec2 place(const Project& project, glm::dvec3 point) const;
    /// `by`, changed so that a front corner of `moving` meets one of another block, or else to steps of the grid.
    glm::dvec2 shift(const Project& project, std::span<const Block* const> moving, glm::dvec2 by) const;

private:
    static double rounded(double value, double step);
    /// The shortest way from one of `points` to a corner of a block not in `moving`, where that is within reach.
    std::optional<glm::dvec2> pull(const Project& project, std::span<const Block* const> moving,
                                   std::span<const glm::dvec3> points) const;

    bool m_on;
    ViewProjection m_projection;
};

} // namespace grandstand
