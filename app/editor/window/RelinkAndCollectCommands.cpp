#include "app/editor/window/RelinkAndCollectCommands.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/MessageBoxes.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/files/Collecting.h"
#include "core/edit/files/Relinking.h"

#include <QDir>
#include <QWidget>

namespace grandstand {
namespace {

QString filesText(std::size_t count) {
    return qt(counted(count, "file"));
}

} // namespace

RelinkAndCollectCommands::RelinkAndCollectCommands(Document& document, QWidget* window,
                                                   std::function<bool(const QString&)> saveAs)
    : QObject(window), relinkAction(makeAction(this, "fix", "Re&link missing files…", [this] { relink(); })),
      collectAction(makeAction(this, {}, "&Collect into a folder…", [this] { collect(); })), m_document(document),
      m_window(window), m_saveAs(std::move(saveAs)) {
    relinkAction->setStatusTip("Seeks every missing image and model in a folder, and all below it");
    collectAction->setStatusTip("Saves the project in a folder with a copy of every file that it needs");
    connect(&document, &Document::replaced, &m_job, &BackgroundJob::cancel);
}

bool RelinkAndCollectCommands::take(const QString& label, std::uint64_t before, const Project& next) {
    return m_document.change(label, [&](Project& project) -> Result<> {
        if (m_document.history().serial() != before) {
            return fail("The project was edited in the meantime, so its files stay as they were.");
        }
        project = next;
        return {};
    });
}

void RelinkAndCollectCommands::relink() {
    const std::string folder = askForFolder(m_window, "Search for the missing files in").toStdString();
    if (folder.empty()) {
        return;
    }
    const auto search = [folder, start = m_document.history().committed()](const Progress& progress) {
        Project project = start;
        return relinkByFolder(project, folder, progress).map([&](const Relinked& relinked) {
            return std::pair(project, relinked);
        });
    };
    m_job.start(
        search, [this, before = m_document.history().serial()](const Result<std::pair<Project, Relinked>>& searched) {
            if (!searched) {
                emit m_document.refused(qt(searched.error().message));
            } else if (const auto& [project, relinked] = *searched; take("Relink files", before, project)) {
                const QString found = "Found " + filesText(relinked.found) + ".";
                if (relinked.left.empty()) {
                    emit m_document.told(relinked.found == 0 ? "No image or model of the project is missing. For a "
                                                               "model’s own textures, click Locate under Problems."
                                                             : found);
                } else {
                    emit m_document.refused(found + " Problems lists the " + filesText(relinked.left.size()) +
                                            " still missing. " + qt(relinked.left.front()));
                }
            }
        });
    m_job.offerCancel(m_window, "Searching for the missing files…");
}

void RelinkAndCollectCommands::collect() {
    finishTyping();
    const QString name = m_document.fileStem();
    const QString folder = askForNewFolder(m_window, "Collect the project and its files into", name);
    if (folder.isEmpty()) {
        return;
    }
    const QString path = QDir::cleanPath(folder + '/' + name + ".grandstand");
    if (QFileInfo::exists(path) && QFileInfo(path) != QFileInfo(m_document.path())) {
        emit m_document.refused(path + " already exists. Choose another folder.");
        return;
    }
    const auto gather = [folder, project = m_document.history().committed()](const Progress& progress) {
        return collectFiles(project, folder.toStdString(), progress);
    };
    m_job.start(
        gather, [this, folder, path, before = m_document.history().serial()](const Result<Collected>& collected) {
            if (!collected) {
                showError(m_window, "Nothing was collected.", collected.error());
                return;
            }
            QDir().mkpath(folder);
            if (take("Collect files", before, collected->project) && m_saveAs(path)) {
                emit m_document.told("Copied " + filesText(collected->copies) + ". You are now working on " + path);
            }
        });
    m_job.offerCancel(m_window, "Collecting the project’s files…");
}

} // namespace grandstand
