#pragma once

#include "app/editor/tools/ViewProjection.h"

#include <span>

class QPainter;

namespace grandstand {

/// Draws things of the world over a canvas, with the painter's pen.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const ViewProjection& projection) : painter(painter), projection(projection) {}

    void line(glm::vec3 from, glm::vec3 to) const;
    void loop(std::span<const glm::vec3> points) const;
    void arrow(glm::vec3 from, glm::vec3 to) const;
    /// Only the corners, to leave the thing itself in view.
    void box(const Bounds& bounds) const;
    /// A ring that faces the eye.
    void ring(glm::vec3 center, double metres) const;
    /// Plain text on a dark tag, beside `pixel` and within the picture.
    void tag(QPointF pixel, const QString& text) const;

    QPainter& painter;
    const ViewProjection& projection;
};

} // namespace grandstand
