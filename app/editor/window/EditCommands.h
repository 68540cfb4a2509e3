#pragma once

#include "app/editor/document/Document.h"

class QAction;
class QMenu;
class QWidget;

namespace grandstand {

/// The Edit and Add menus.
class EditCommands : public QObject {
public:
    /// `rename` puts the cursor in the selection's name.
    EditCommands(Document& document, QWidget* window, const std::function<void()>& rename);

    QMenu* menu = nullptr;
    QMenu* addMenu = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* duplicate = nullptr;
    QAction* remove = nullptr;
    /// The mirrors, and the tier above.
    QList<QAction*> multiplying;

private:
    void fillAddMenu();
    void refresh();

    Document& m_document;
};

} // namespace grandstand
