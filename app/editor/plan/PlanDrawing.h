#pragma once

#include "core/project/Navigation.h"

class QColor;
class QPainter;
class QPen;

namespace grandstand {

class ModelMap;

// `painter` is scaled to metres.

/// A pen whose width is in pixels.
QPen hairline(const QColor& color, double width = 1);
/// The pitch, models, blocks by region, and trees.
void drawPlan(QPainter& painter, const Project& project, const ModelMap& models);
/// The selection's outline and handles.
void drawSelection(QPainter& painter, const Path& selection);

} // namespace grandstand
