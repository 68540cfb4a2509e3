#pragma once

#include "app/editor/document/Workspace.h"

#include <QMainWindow>

namespace grandstand {

class Docks;
class EditCommands;
class FileCommands;

/// Wires the panels and commands to one workspace, which must outlive it.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);

    /// Opens a project or a pack. With no path, or where that fails, it shows a sample.
    void start(const QString& path);

    /// Shows the start page, if no file is open or there is work to recover.
    void greet();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Each of `tools` is a group of buttons.
    void addMainToolBar(const EditCommands& edits, const QList<QList<QAction*>>& tools);
    void showTitle();

    Workspace& m_workspace;
    FileCommands* m_files;
    Docks* m_docks;
};

} // namespace grandstand
