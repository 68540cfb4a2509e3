#pragma once

#include "app/editor/document/Workspace.h"

class QAction;
class QWidget;

namespace grandstand {

/// Opens the dialog that projects an image or a text on the selected stands or blocks. `window` owns the action.
QAction* makeCardDisplayAction(Workspace& workspace, QWidget* window);

} // namespace grandstand
