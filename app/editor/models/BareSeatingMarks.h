#pragma once

#include "app/editor/document/BareSeatingWatcher.h"
#include "app/editor/tools/OverlayPainter.h"

namespace grandstand {

/// Hatches each area of bare seating with the rows that it would get, and gives it its number in the list.
void drawBareMarks(const OverlayPainter& overlay, const BareSeatingWatcher& bare);

} // namespace grandstand
