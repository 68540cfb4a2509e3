#include "app/editor/window/FileDropEventFilter.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/DragData.h"
#include "app/editor/widgets/FileDropTarget.h"
#include "app/editor/window/DroppedFileImport.h"
#include "app/editor/window/StartPage.h"

#include <QApplication>
#include <QDockWidget>

namespace grandstand {
namespace {

FileDropTarget* dropTargetOf(const QWidget& widget) {
    return widget.findChild<FileDropTarget*>(QString(), Qt::FindDirectChildrenOnly);
}

bool isStartPage(const QWidget* widget) {
    return dynamic_cast<const StartPage*>(widget) != nullptr;
}

/// Whether `widget` is in `window`, in one of its floating panels or on its start page.
bool dropsInto(const QWidget& widget, const QWidget& window) {
    const QWidget* top = widget.window();
    return top == &window ||
           (top->parentWidget() == &window && (qobject_cast<const QDockWidget*>(top) != nullptr || isStartPage(top)));
}

} // namespace

FileDropEventFilter::FileDropEventFilter(Workspace& workspace, FileCommands& files, QWidget& window)
    : QObject(&window), m_workspace(workspace), m_files(files), m_window(window) {
    window.setAcceptDrops(true);
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        dock->setAcceptDrops(true);
    }
    qApp->installEventFilter(this);
}

bool FileDropEventFilter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) || !watched->isWidgetType()) {
        return false;
    }
    auto* widget = static_cast<QWidget*>(watched);
    auto& drop = *static_cast<QDropEvent*>(event);
    const QStringList paths = dropsInto(*widget, m_window) ? droppedFiles(drop) : QStringList();
    if (paths.isEmpty()) {
        return false;
    }
    // A file manager may delete a file whose move was accepted.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (type != QEvent::Drop) {
        // A target may show where the files would land.
        return dropTargetOf(*widget) == nullptr;
    }
    // A dialog must not open while the file manager still waits for the drop to end.
    QMetaObject::invokeMethod(
        this, [this, target = QPointer(widget), at = drop.position().toPoint(), paths] { deliver(target, at, paths); },
        Qt::QueuedConnection);
    return true;
}

void FileDropEventFilter::deliver(const QPointer<QWidget>& widget, QPoint at, const QStringList& paths) {
    const Document& document = m_workspace.document;
    finishTyping();
    bool replacesSample = false;
    if (QWidget* page = QApplication::activeModalWidget(); isStartPage(page)) {
        page->close();
        // The sample that is open behind the page is no place for the artist's own stadium.
        replacesSample = document.path().isEmpty() && !document.history().isModified();
    } else {
        for (const QWidget* each = widget; each != nullptr; each = each->parentWidget()) {
            const FileDropTarget* target = dropTargetOf(*each);
            if (target != nullptr && target->take(paths, widget->mapTo(each, at))) {
                return;
            }
        }
    }
    takeDroppedFiles(m_workspace, m_files, m_window, paths, replacesSample);
}

} // namespace grandstand
