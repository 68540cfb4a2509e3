#pragma once

#include "app/editor/document/Document.h"

class QAction;
class QMenu;
class QWidget;

namespace grandstand {

class ArrangeCommands;

/// The Edit and Add menus.
class EditCommands : public QObject {
public:
    /// `startRenaming` puts the cursor in the selection's name.
    EditCommands(Document& document, QWidget* window, const std::function<void()>& startRenaming);

    QMenu* menu = nullptr;
    QMenu* addMenu = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* duplicate = nullptr;
    QAction* remove = nullptr;
    QAction* rename = nullptr;
    ArrangeCommands* arrange = nullptr;
    /// The mirrors, and the tier above.
    QList<QAction*> multiplying;

private:
    void fillAddMenu();
    void refresh();

    Document& m_document;
};

} // namespace grandstand
