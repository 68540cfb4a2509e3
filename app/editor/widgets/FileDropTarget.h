#pragma once

#include <QPoint>
#include <QStringList>
#include <QWidget>

#include <functional>

namespace grandstand {

/// Gives a widget, and all within it, the first choice of the files that are dropped there. The window's
/// `FileDropEventFilter` asks it once the drag has ended, so it may open dialogs.
class FileDropTarget : public QObject {
    Q_OBJECT

public:
    /// `at` is in the widget's pixels. False leaves the files to the window.
    using Take = std::function<bool(const QStringList& paths, QPoint at)>;

    /// Becomes a child of `widget`.
    FileDropTarget(QWidget& widget, Take taking) : QObject(&widget), take(std::move(taking)) {
        widget.setAcceptDrops(true);
    }

    Take take;
};

} // namespace grandstand
