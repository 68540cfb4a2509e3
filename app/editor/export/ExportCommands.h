#pragma once

#include "app/editor/export/LastExport.h"

class QAction;
class QWidget;

namespace grandstand {

class ExportDialog;

/// The commands that export, and the news of how it went.
class ExportCommands : public QObject {
public:
    ExportCommands(Workspace& workspace, QWidget* window);

    QAction* exportAction = nullptr;
    QAction* againAction = nullptr;
    QAction* webAction = nullptr;
    QAction* showAction = nullptr;

private:
    void offer(std::optional<ExportFormat> format);
    void start(ExportOrder order);
    void report(const QString& path, const QString& error);

    Workspace& m_workspace;
    QWidget* m_window;
    ExportMemory m_memory;
    /// Made when it is first wanted.
    ExportDialog* m_dialog = nullptr;
    /// The last one, until another project is opened, and the file of the project that it was for.
    std::optional<ExportOrder> m_order;
    QString m_orderedFor;
};

} // namespace grandstand
