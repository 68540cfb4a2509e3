#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/Document.h"

class QAction;

namespace grandstand {

/// Finding the project's files after a move, and gathering them in one folder.
class RelinkAndCollectCommands : public QObject {
public:
    /// `saveAs` saves the project under a path, and says whether it did.
    RelinkAndCollectCommands(Document& document, QWidget* window, std::function<bool(const QString&)> saveAs);

    QAction* relinkAction;
    QAction* collectAction;

private:
    void relink();
    void collect();
    /// Commits `next`, which was worked out from `before`, unless the artist has gone on in the meantime.
    bool take(const QString& label, std::uint64_t before, const Project& next);

    Document& m_document;
    QWidget* m_window;
    std::function<bool(const QString&)> m_saveAs;
    BackgroundJob m_job;
};

} // namespace grandstand
