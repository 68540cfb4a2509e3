#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// What a model's lost seats, deleted blocks and dismissed areas are, and how to be rid of them.
InspectorExtras modelInspectorExtras(Document& document);

} // namespace grandstand
