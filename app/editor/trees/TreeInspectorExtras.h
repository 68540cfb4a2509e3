#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// Where a branch comes from, and the plot of a leaf group's curves.
InspectorExtras treeInspectorExtras(Document& document);

} // namespace grandstand
