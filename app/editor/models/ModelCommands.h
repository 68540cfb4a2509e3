#pragma once

#include "app/editor/document/BackgroundJob.h"
#include "app/editor/document/Workspace.h"

#include <QAction>
#include <QDialog>
#include <QPointer>

namespace grandstand {

/// Importing models and seats, and finding seats on a model.
class ModelCommands : public QObject {
public:
    ModelCommands(Workspace& workspace, QWidget* window);

    /// Opens the import dialog on the file, after any that is open. An empty path does nothing.
    void importModel(const QString& path);
    /// Adds the seats of each CSV file as one undo step, once they are read, and after the last calls `then`.
    void importSeats(const QStringList& paths, const std::function<void()>& then = [] {});

    QAction* importAction;
    QAction* seatsAction;
    QAction* findAction;
    QAction* reloadAction;

private:
    /// On the selected model or the selected stand's, or else on the largest file's.
    void findSeats();
    /// Opens the dialog that finds seats, and afterwards lists what it has left bare.
    void search(const Id& model, Shared<SearchableModel> searchable);
    /// Shows `dialog`, and goes on to the models that wait once no dialog is open.
    void open(QDialog* dialog);

    Document& m_document;
    BareSeatingWatcher& m_bare;
    QWidget* m_window;
    QPointer<QDialog> m_dialog;
    QStringList m_waiting;
    BackgroundJob m_job;
};

} // namespace grandstand
