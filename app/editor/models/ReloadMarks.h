#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/tools/OverlayPainter.h"

namespace grandstand {

/// Draws a line along each run of seats that the models have lost, and that the last reload added, with a tag on each
/// stand's.
void drawReloadMarks(const OverlayPainter& overlay, const Document& document);

} // namespace grandstand
