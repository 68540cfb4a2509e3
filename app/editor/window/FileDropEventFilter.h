#pragma once

#include "app/editor/window/FileCommands.h"

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace grandstand {

/// Catches the files that are dropped anywhere on the window, its floating panels or the start page, before a text
/// field can take their addresses for text. It offers them to the nearest `FileDropTarget`, and otherwise has them
/// opened or imported.
class FileDropEventFilter : public QObject {
public:
    /// Becomes a child of `window`, whose panels must be in place.
    FileDropEventFilter(Workspace& workspace, FileCommands& files, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// `widget` may have gone since the drop.
    void deliver(const QPointer<QWidget>& widget, QPoint at, const QStringList& paths);

    Workspace& m_workspace;
    FileCommands& m_files;
    QWidget& m_window;
};

} // namespace grandstand
