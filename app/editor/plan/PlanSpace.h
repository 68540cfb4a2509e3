#pragma once

#include "core/base/Math.h"

#include <QPointF>

namespace grandstand {

// The plan is drawn in metres, with X to the right and Z downwards.

inline QPointF qt(glm::dvec2 place) {
    return {place.x, place.y};
}

inline glm::dvec2 placeOf(QPointF point) {
    return {point.x(), point.y()};
}

inline glm::dvec2 placeOf(glm::dvec3 position) {
    return {position.x, position.z};
}

/// To the nearest 10 cm, so that dragged values stay readable.
inline glm::dvec2 snapped(glm::dvec2 place) {
    return glm::round(place * 10.0) / 10.0;
}

} // namespace grandstand
