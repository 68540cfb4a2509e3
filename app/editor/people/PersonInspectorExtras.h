#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/forms/InspectorExtra.h"

namespace grandstand {

/// A person's picker of team colours and buttons, the poses of a sheet's rows, and what the crowd's characters take.
InspectorExtras personInspectorExtras(Workspace& workspace);

} // namespace grandstand
