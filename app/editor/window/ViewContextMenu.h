#pragma once

#include "app/editor/tools/ContextMenuEntries.h"
#include "app/editor/tools/Toolbox.h"

#include <QObject>

class QMenu;
class QWidget;

namespace grandstand {

class EditCommands;

/// The menu that a right click, or the Menu key, opens in the preview and in the plan.
class ViewContextMenu : public QObject {
public:
    /// The window's own commands, which the menu shares.
    struct Commands {
        const EditCommands& edits;
        QAction* frame = nullptr;
        std::vector<ContextMenuEntries> byType;
    };

    /// Serves every view in `window` that has a `ToolInput`, and becomes the window's child.
    ViewContextMenu(Document& document, Toolbox& toolbox, Commands commands, QWidget& window);

protected:
    /// Takes the Menu key from the views and from the window itself.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool canOpen() const { return !m_toolbox.isBusy() && !m_toolbox.isBlocked(); }
    void openForClick(QWidget& view, const Pointer& pointer);
    /// Offers what suits `subject`, which is selected. The entries for a spot are left out where `pointer` is null.
    void open(const Id& subject, const Pointer* pointer, QPoint onScreen);
    void addEntriesOf(const Schema& type, QMenu& menu, const Path& clicked, const Pointer* pointer) const;

    Document& m_document;
    Toolbox& m_toolbox;
    Commands m_commands;
    QWidget& m_window;
};

} // namespace grandstand
