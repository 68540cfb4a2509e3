#pragma once

#include "app/editor/document/Document.h"
#include "core/edit/items/TurnAndShift.h"

#include <QAction>

namespace grandstand {

/// Copying, mirroring, stacking, hiding and locking the selected stands, blocks and trees.
class ArrangeCommands : public QObject {
public:
    ArrangeCommands(Document& document, QObject* owner);

    QList<QAction*> clipboard;
    QList<QAction*> arranging;

    // The same commands one by one.
    QAction* cutAction = nullptr;
    QAction* copyAction = nullptr;
    QAction* pasteAction = nullptr;
    QAction* selectAllAction = nullptr;
    QList<QAction*> mirrorActions;
    QAction* tierAction = nullptr;
    QAction* hideAction = nullptr;
    QAction* showAllAction = nullptr;
    QAction* lockAction = nullptr;
    QAction* unlockAllAction = nullptr;

private:
    void copy() const;
    void paste();
    void selectEverything();
    void addMirrored(Mirror axis);
    /// Sets the flag `key` of the selected stands and blocks, and lets go of them.
    void putAway(const QString& verb, std::string_view key);
    void bringBack(const QString& label, std::string_view key);

    Document& m_document;
    /// Differs for each project that is opened. It is the name of the clippings that are copied from it.
    Id m_opening = newId();
};

} // namespace grandstand
