#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace grandstand {

/// The local files and folders that a drag carries.
inline QStringList droppedFiles(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths += url.adjusted(QUrl::StripTrailingSlash).toLocalFile();
        }
    }
    return paths;
}

} // namespace grandstand
