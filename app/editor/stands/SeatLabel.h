#pragma once

#include "app/editor/tools/OverlayPainter.h"
#include "app/editor/tools/Picker.h"

#include <QString>

namespace grandstand {

/// Such as "North 1, row 4, seat 12".
QString seatNameOf(const SeatHit& hit);

/// Rings the seat, and writes `text` beside the pointer.
void drawSeatLabel(const OverlayPainter& overlay, const Pointer& pointer, const SeatHit& hit, const QString& text);

} // namespace grandstand
