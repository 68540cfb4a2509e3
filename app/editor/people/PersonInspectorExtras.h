#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// A person's picker of team colours and button that adds pictures, and the poses of a sheet's rows.
InspectorExtras personInspectorExtras(Workspace& workspace);

} // namespace grandstand
