#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/export/ExportCommands.h"
#include "app/editor/models/ModelCommands.h"

class QAction;
class QMenu;
class QWidget;

namespace grandstand {

struct Template;

/// The File menu: new, open, save and import, with their dialogs.
class FileCommands : public QObject {
public:
    FileCommands(Workspace& workspace, QWidget* window);

    /// These two do not ask about unsaved work.
    void create(const Template& start);
    /// A project or a pack. On failure it says why, and leaves open what was.
    bool open(const QString& path);

    /// These three do ask. The last opens the path that `ask` gives, if any.
    bool askToCreate(const Template& start);
    void recover(const AbandonedCopy& copy);
    void askToOpen(const std::function<QString()>& ask);

    static QStringList recentPaths();

    /// Offers to save unsaved work. False if the artist cancels, or the save fails.
    bool mayDiscard();
    /// The file's name or, before it has one, the project's.
    QString documentName() const;

    QMenu* menu = nullptr;
    ModelCommands* models = nullptr;
    ExportCommands* exports = nullptr;
    QMenu* templates = nullptr;
    QAction* startPageAction = nullptr;
    QAction* openAction = nullptr;
    QAction* saveAction = nullptr;

private:
    bool save(bool underNewName);
    /// Asks before it overwrites what another program has written.
    bool saveTo(const QString& path);
    void listRecent(QMenu& recent);
    void remember(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace grandstand
