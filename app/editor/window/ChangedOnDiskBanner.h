#pragma once

#include "app/editor/document/Document.h"

#include <QFileSystemWatcher>
#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace grandstand {

/// Follows the project's file. A change by another program is reloaded if that loses nothing, and otherwise shows here.
class ChangedOnDiskBanner : public QFrame {
public:
    explicit ChangedOnDiskBanner(Document& document);

private:
    void watch();
    void check();
    void reload();

    Document& m_document;
    QLabel* m_label;
    QPushButton* m_load;
    QFileSystemWatcher m_watcher;
    /// Lets the other program finish writing.
    QTimer m_settle;
    std::uint64_t m_checkedStamp = 0;
};

} // namespace grandstand
