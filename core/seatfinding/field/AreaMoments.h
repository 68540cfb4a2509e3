#pragma once

#include "core/runtime/match/FieldFrame.h"

namespace grandstand {

/// The area, centroid and second moments of some triangles in plan.
class AreaMoments {
public:
    /// Its length runs along the frame's X.
    struct Rectangle {
        FieldFrame frame;
        glm::dvec2 size{0};
    };

    /// Of either winding.
    void add(const std::array<glm::vec2, 3>& corners);

    double area() const { return m_area; }
    /// The one with the same centroid and spread. It has no size where there is no area.
    Rectangle rectangle() const;

private:
    double m_area = 0;
    glm::dvec2 m_first{0};
    /// XX, ZZ and XZ.
    glm::dvec3 m_second{0};
};

} // namespace grandstand
