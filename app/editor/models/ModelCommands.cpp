#include "app/editor/models/ModelCommands.h"

#include "app/editor/models/FindSeatsDialog.h"
#include "app/editor/models/ModelImportDialog.h"
#include "app/editor/models/ModelReloader.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/models/SearchableFile.h"
#include "core/edit/models/SeatListImport.h"
#include "core/edit/models/SeatingReport.h"

#include <QFileInfo>

namespace grandstand {

ModelCommands::ModelCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_bare(workspace.bare), m_window(window) {
    importAction = makeAction(this, "model", "Import &model…",
                              [this] { importModel(askForFile(m_window, "Import a model", modelFiles)); });
    seatsAction = makeAction(this, "import", "Import s&eats…",
                             [this] { importSeats(askForFiles(m_window, "Import seats", tableFiles)); });
    findAction = makeAction(this, "find-seats", "&Find seats…", [this] { findSeats(); });
    auto* reloader = new ModelReloader(workspace, window);
    reloadAction = makeAction(this, "restart", "Re&load models", [reloader] { reloader->reloadAll(); });
    connect(&m_document, &Document::historyChanged, this, [this] {
        bool found = false;
        for (const Stand& stand : m_document.project().stands) {
            found = found || !stand.model.empty();
        }
        reloadAction->setEnabled(found);
    });
    connect(&m_document, &Document::replaced, this, [this] {
        m_waiting.clear();
        m_job.cancel();
    });
}

void ModelCommands::importModel(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    if (m_document.viewedPack()) {
        emit m_document.refused("A pack can only be viewed.");
        return;
    }
    if (qobject_cast<ModelImportDialog*>(m_dialog) != nullptr && m_dialog->isVisible()) {
        m_waiting += path;
        return;
    }
    auto* dialog = new ModelImportDialog(m_document, m_window, path);
    connect(dialog, &ModelImportDialog::imported, this, [this](const Id& model, const SearchableFile& file, bool find) {
        if (find) {
            search(model, file.searchable);
        }
    });
    open(dialog);
}

void ModelCommands::search(const Id& model, Shared<SearchableModel> searchable) {
    auto* dialog = new FindSeatsDialog(m_document, m_window, model, std::move(searchable));
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted || dialog->foundNone()) {
            m_bare.check(dialog->model(), dialog->searchable());
        }
    });
    open(dialog);
}

void ModelCommands::open(QDialog* dialog) {
    m_dialog = dialog;
    const auto goOn = [this] {
        if (!m_waiting.empty() && !m_document.inGesture()) {
            importModel(m_waiting.takeFirst());
        }
    };
    connect(dialog, &QDialog::finished, this, goOn, Qt::QueuedConnection);
    dialog->show();
}

void ModelCommands::importSeats(const QStringList& paths, const std::function<void()>& then) {
    if (paths.isEmpty()) {
        then();
        return;
    }
    const QString& path = paths.front();
    const auto read = [path, before = m_document.history().committed()](const Progress&) {
        Project project = before;
        return importSeatFile(project, path.toStdString())
            .map([&](const SeatingReport& report) { return std::pair(project, report); })
            .map_error(errorIn("Nothing was imported"));
    };
    m_job.start(read, [this, path, paths, then,
                       began = m_document.history().serial()](const Result<std::pair<Project, SeatingReport>>& result) {
        // The artist has edited the project meanwhile.
        if (m_document.history().serial() != began) {
            importSeats(paths, then);
            return;
        }
        if (m_document.change("Import " + QFileInfo(path).fileName(), [&](Project& project) {
                return result.map([&](const auto& made) { project = made.first; });
            })) {
            const List<Stand>& stands = m_document.project().stands;
            std::vector<Id> added;
            for (std::size_t index = stands.size() - result->second.stands; index < stands.size(); ++index) {
                added.push_back(stands[index].id);
            }
            m_document.selectAll(added);
            emit m_document.told("Added " + reportText(result->second));
        }
        importSeats(paths.mid(1), then);
    });
    m_job.offerCancel(m_window, "Importing " + QFileInfo(path).fileName() + "…");
}

void ModelCommands::findSeats() {
    m_document.cancelGesture();
    const List<PlacedModel>& models = m_document.project().models;
    if (models.empty()) {
        importAction->trigger();
        return;
    }
    const PlacedModel* chosen = &models[0];
    for (const PlacedModel& model : models) {
        chosen = QFileInfo(qt(model.file)).size() > QFileInfo(qt(chosen->file)).size() ? &model : chosen;
    }
    for (const Node& node : m_document.selectedPath()) {
        const PlacedModel* own = models.find(node.as<Stand>() != nullptr ? node.as<Stand>()->model : node.item->id);
        chosen = own != nullptr ? own : chosen;
    }
    search(Id(chosen->id), {});
}

} // namespace grandstand
