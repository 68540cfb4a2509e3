#pragma once

#include "app/editor/state/Workspace.h"

#include <QAction>

namespace grandstand {

/// Importing models and seats, and finding seats on a model.
class ModelCommands : public QObject {
public:
    ModelCommands(Workspace& workspace, QWidget* window);

    /// Opens the import dialog on the file. An empty path does nothing.
    void importModel(const QString& path);
    /// Adds the seats of a CSV file as one undo step. An empty path does nothing.
    void importSeats(const QString& path);

    QAction* importAction;
    QAction* seatsAction;
    QAction* findAction;

private:
    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace grandstand
