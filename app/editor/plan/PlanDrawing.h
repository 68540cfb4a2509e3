#pragma once

#include "app/editor/tools/Toolbox.h"

class QPainter;

namespace grandstand {

// `painter` is scaled to metres.

void drawPlan(QPainter& painter, const Project& project, const Toolbox& toolbox);
void drawSelection(QPainter& painter, const Document& document);

/// The field and the stands, and the trees too if asked.
QRectF extentOf(const Project& project, bool trees);

} // namespace grandstand
