#pragma once

#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/Picker.h"
#include "app/editor/tools/ViewProjection.h"

class QPainter;

namespace grandstand {

// `painter` is scaled to metres.

void drawPlan(QPainter& painter, const Project& project, const ModelPlanImage& models, const SeatColors& seats);
void drawSelection(QPainter& painter, const Document& document);

/// The field and the stands, and the trees too if asked.
QRectF extentOf(const Project& project, bool trees);

} // namespace grandstand
