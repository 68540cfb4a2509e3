#pragma once

#include "app/editor/document/Workspace.h"

class QAction;
class QWidget;

namespace grandstand {

/// Opens the dialog that builds a whole ground round the pitch. `window` owns the action.
QAction* makeBowlAction(Workspace& workspace, QWidget* window);

} // namespace grandstand
