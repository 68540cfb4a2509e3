#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// Of every type of item that has any.
InspectorExtras allInspectorExtras(Workspace& workspace);

} // namespace grandstand
