#pragma once

#include "core/history/RecoveryCopy.h"

#include <QDialog>

class QBoxLayout;

namespace grandstand {

class FileCommands;
class Keymap;

/// Offers unsaved work that a crash left behind, the templates, the recent files and the keymap presets.
class StartPage : public QDialog {
public:
    StartPage(FileCommands& files, Keymap& keymap, QWidget* window);

private:
    void addAbandoned(QBoxLayout& page, const AbandonedCopy& copy);
    QLayout* templateCards();
    QLayout* recentFiles();
    /// Closes the page, and then does `command`, which may open a dialog of its own.
    void leaveFor(const std::function<void()>& command);

    FileCommands& m_files;
};

} // namespace grandstand
