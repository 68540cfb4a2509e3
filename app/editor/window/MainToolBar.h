#pragma once

#include "app/editor/window/EditCommands.h"
#include "app/editor/window/FileCommands.h"

class QMainWindow;

namespace grandstand {

/// Each of `tools` is a group of buttons.
void addMainToolBar(QMainWindow& window, Document& document, const FileCommands& files, const EditCommands& edits,
                    const QList<QList<QAction*>>& tools);

} // namespace grandstand
