#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// Counts of seats, and the button that selects a stand's blocks.
InspectorExtras standInspectorExtras(Document& document);

} // namespace grandstand
