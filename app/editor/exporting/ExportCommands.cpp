#include "app/editor/exporting/ExportCommands.h"

#include "app/editor/exporting/ExportDialog.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QAction>
#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace grandstand {

ExportCommands::ExportCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window), m_memory(workspace.document) {
    exportAction = makeAction(this, "export", "&Export…", [this] { offer({}); }, Qt::CTRL | Qt::Key_E);
    const auto again = [this] { m_memory.last() ? start(*m_memory.last()) : offer({}); };
    againAction = makeAction(this, {}, "Export a&gain", again, Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    webAction = makeAction(this, {}, "Export &web preview…", [this] { offer(ExportFormat::Web); });
    showAction = makeAction(this, {}, "Open the export’s &folder", [this] {
        if (const auto& last = m_memory.last()) {
            const QString path = qt(last->path);
            QDesktopServices::openUrl(
                QUrl::fromLocalFile(isFolderFormat(last->format) ? path : QFileInfo(path).path()));
        } else {
            emit m_workspace.document.refused("This project has not been exported yet.");
        }
    });
    connect(&workspace.baking, &Baking::exported, this, &ExportCommands::report);
    connect(&workspace.document, &Document::replaced, this, [this] { m_order.reset(); });
}

void ExportCommands::offer(std::optional<ExportFormat> format) {
    finishTyping();
    if (m_dialog == nullptr) {
        m_dialog = new ExportDialog(m_workspace, m_memory, m_window);
        connect(m_dialog, &ExportDialog::ordered, this, &ExportCommands::start);
    }
    m_dialog->offer(format);
}

void ExportCommands::start(ExportOrder order) {
    finishTyping();
    order.time = m_workspace.clock.time();
    order.scenario = m_workspace.clock.scenarioIndex();
    m_order = order;
    m_workspace.baking.exportAs(order);
}

void ExportCommands::report(const QString& path, const QString& error) {
    Document& document = m_workspace.document;
    if (!error.isEmpty()) {
        if (m_dialog == nullptr || !m_dialog->isVisible()) {
            emit document.refused("Nothing was exported. " + error);
        }
        return;
    }
    if (m_order) {
        m_memory.remember(*m_order);
    }
    const std::vector<Problem>& problems = m_workspace.baking.problems();
    if (!problems.empty() && problems.front().severity == Problem::Severity::Error) {
        emit document.refused("Exported to " + path +
                              ", with placeholders for the missing files listed under Problems.");
    } else {
        const bool isWeb = m_order && m_order->format == ExportFormat::Web;
        emit document.told("Exported to " + path +
                           (problems.empty() ? "" : ", with the warnings listed under Problems.") +
                           (isWeb ? "\nTo play it, run “python3 -m http.server” there and open localhost:8000." : ""));
    }
}

} // namespace grandstand
