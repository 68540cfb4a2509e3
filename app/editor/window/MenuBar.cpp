#include "app/editor/window/MenuBar.h"

#include "app/editor/help/HelpMenu.h"
#include "app/editor/keymap/KeymapDialog.h"
#include "app/editor/window/MatchMenu.h"

#include <QMainWindow>
#include <QMenuBar>

namespace grandstand {

void fillMenuBar(QMainWindow& window, Workspace& workspace, const MenuBarParts& parts) {
    QMenuBar& bar = *window.menuBar();
    for (QMenu* menu : {parts.file, parts.edit, parts.add}) {
        bar.addMenu(menu);
    }
    parts.edit
        ->addAction("Ke&yboard and mouse…", Qt::CTRL | Qt::Key_Comma, &window,
                    [&workspace, &window] { (new KeymapDialog(workspace.keymap, &window))->open(); })
        ->setStatusTip("Preferences: changes shortcuts, or makes the mouse and keys follow Blender, Maya or Unity.");
    QMenu* tools = bar.addMenu("&Tools");
    for (const QList<QAction*>& group : parts.toolGroups) {
        tools->addActions(group);
        tools->addSeparator();
    }
    QObject::connect(&workspace.document, &Document::replaced, tools,
                     [tools, &workspace] { tools->setEnabled(!workspace.document.viewedPack()); });
    bar.addMenu(parts.trees);
    bar.addMenu(new MatchMenu(workspace, &window, parts.matchGroups));
    bar.addMenu(parts.view);
    bar.addMenu(makeHelpMenu(window, workspace.keymap));
    workspace.keymap.manage(bar);
}

} // namespace grandstand
