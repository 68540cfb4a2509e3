#pragma once

#include "core/history/RecoveryCopy.h"

#include <QDialog>

class QBoxLayout;

namespace grandstand {

class FileCommands;

/// Offers unsaved work that a crash left behind, the templates and the recent files.
class StartPage : public QDialog {
public:
    StartPage(FileCommands& files, QWidget* window);

private:
    void addAbandoned(QBoxLayout& page, const AbandonedCopy& copy);
    QLayout* templateCards();
    QLayout* recentFiles();
    /// Closes the page, and then does `command`, which may open a dialog of its own.
    void leaveFor(const std::function<void()>& command);

    FileCommands& m_files;
};

} // namespace grandstand
