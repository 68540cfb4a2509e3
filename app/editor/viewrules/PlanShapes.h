#pragma once

#include "app/editor/tools/ViewProjection.h"

#include <QPen>
#include <QPolygonF>
#include <span>

namespace grandstand {

/// A pen whose width is in pixels.
inline QPen hairline(const QColor& color, double width = 1) {
    QPen pen(color, width);
    pen.setCosmetic(true);
    return pen;
}

inline QPolygonF polygonOf(std::span<const glm::vec3> points) {
    QPolygonF polygon;
    std::ranges::transform(points, std::back_inserter(polygon), [](glm::vec3 point) { return qt(inPlan(point)); });
    return polygon;
}

inline QRectF squareAround(glm::dvec3 position, double radius) {
    return {qt(placeOf(position) - radius), qt(placeOf(position) + radius)};
}

} // namespace grandstand
