#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// The picker of team colours, and the button that adds pictures.
InspectorExtras personInspectorExtras(Workspace& workspace);

} // namespace grandstand
