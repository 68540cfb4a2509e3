#pragma once

#include "app/editor/document/Workspace.h"

#include <QMainWindow>

namespace grandstand {

class Docks;
class FileCommands;
class ViewCommands;

/// Wires the panels and commands to one workspace, which must outlive it.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);

    /// Opens a project or a pack. With no path, or where that fails, it shows a sample.
    void start(const QString& path);

    /// Shows the start page, if no file is open or there is work to recover.
    void greet();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    Workspace& m_workspace;
    FileCommands* m_files;
    ViewCommands* m_viewCommands;
    Docks* m_docks;
};

} // namespace grandstand
