#pragma once

#include "app/editor/paint/SeatColors.h"

class QPainter;

namespace grandstand {

/// With its seats and entrances. `painter` is scaled to metres.
void drawBlockInPlan(QPainter& painter, const SeatColors::Shown& shown);

} // namespace grandstand
