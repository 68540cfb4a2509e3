#pragma once

#include "app/editor/state/Document.h"
#include "app/editor/tools/Sketch.h"

namespace grandstand {

/// Draws a line along each run of seats that the models have lost, and that the last reload added, with a tag on each
/// stand's.
void drawReloadMarks(const Sketch& sketch, const Document& document);

} // namespace grandstand
