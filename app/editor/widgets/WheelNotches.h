#pragma once

#include <QWheelEvent>

namespace grandstand {

/// How many notches the wheel has turned, sideways and forwards.
inline QPointF notchesOf(const QWheelEvent& event) {
    return QPointF(event.angleDelta()) / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
}

} // namespace grandstand
