#pragma once

#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/Picker.h"
#include "app/editor/tools/ViewProjection.h"

class QPainter;

namespace grandstand {

// `painter` is scaled to metres.

void drawPlan(QPainter& painter, const Project& project, const ModelPlanImage& models, const SeatColors& seats);
void drawSelection(QPainter& painter, const Document& document);

/// The field, the stands, the trees and the reeds.
QRectF extentOf(const Project& project);

} // namespace grandstand
