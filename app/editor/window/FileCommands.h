#pragma once

#include "app/editor/models/ModelCommands.h"
#include "app/editor/state/Workspace.h"

class QAction;
class QMenu;
class QWidget;

namespace grandstand {

struct Template;

/// New, open, save, import and export, with their dialogs.
class FileCommands : public QObject {
public:
    FileCommands(Workspace& workspace, QWidget* window);

    /// These three do not ask about unsaved work.
    void create(const Template& start);
    /// A project or a pack. On failure it says why, and leaves open what was.
    bool open(const QString& path);
    /// Takes each file for what its name says that it is.
    void takeDropped(const QStringList& paths);

    /// Offers to save unsaved work. False if the artist cancels, or the save fails.
    bool mayDiscard();
    /// The file's name or, before it has one, the project's.
    QString documentName() const;

    QMenu* menu = nullptr;
    ModelCommands* models = nullptr;
    QMenu* templates = nullptr;
    QAction* openAction = nullptr;
    QAction* saveAction = nullptr;
    QAction* exportAction = nullptr;

private:
    void askToOpen(const std::function<QString()>& ask);
    bool save(bool underNewName);
    QString proposeExportFolder() const;
    void exportPack();
    void listRecent(QMenu& recent);
    void remember(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    /// Where a project that has no file yet was exported. The user's settings hold this for the others.
    QString m_unsavedExport;
};

} // namespace grandstand
