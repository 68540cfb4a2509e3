#include "app/editor/window/MainToolBar.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"

#include <QMainWindow>
#include <QToolBar>

namespace grandstand {

void addMainToolBar(QMainWindow& window, Document& document, const FileCommands& files, const EditCommands& edits,
                    const QList<QList<QAction*>>& tools) {
    QToolBar* whole = window.addToolBar("Tools");
    whole->setObjectName("tools");
    whole->setMovable(false);
    whole->setIconSize({18, 18});
    // In a narrow window this inner bar overflows, and Export stays in sight.
    auto* bar = new QToolBar;
    bar->setIconSize(whole->iconSize());
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    whole->addWidget(bar);
    addLabelled(*bar, makeAction(&window, "new", "New", {}), files.templates);
    bar->addActions({files.openAction, files.saveAction, bar->addSeparator(), edits.undo, edits.redo});
    bar->addSeparator();
    QAction* add = makeAction(&window, "add", "Add", {});
    addLabelled(*bar, add, edits.addMenu);
    disableForPacks(document, {add, files.models->findAction});
    bar->addActions(QList{edits.duplicate} + edits.multiplying + QList{edits.remove});
    for (const QList<QAction*>& group : tools) {
        bar->addSeparator();
        // Where a new ground or a new tree begins is spelled out.
        for (QAction* action : group) {
            &group == &tools.front() || action == tools.back().front() ? addLabelled(*bar, action)
                                                                       : bar->addAction(action);
        }
    }
    addLabelled(*whole, files.exports->exportAction);
    whole->widgetForAction(files.exports->exportAction)->setObjectName("primary");
}

} // namespace grandstand
