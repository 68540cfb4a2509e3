#pragma once

#include "app/editor/document/Workspace.h"

class QAction;
class QMainWindow;
class QMenu;

namespace grandstand {

/// The menus and the commands that the window's parts bring. A separator follows each group.
struct MenuBarParts {
    QMenu* file = nullptr;
    QMenu* edit = nullptr;
    QMenu* add = nullptr;
    QList<QList<QAction*>> toolGroups;
    QMenu* trees = nullptr;
    QList<QList<QAction*>> matchGroups;
    QMenu* view = nullptr;
};

/// Puts the menus in order, and hands their commands to the keymap.
void fillMenuBar(QMainWindow& window, Workspace& workspace, const MenuBarParts& parts);

} // namespace grandstand
