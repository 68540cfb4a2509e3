#include "app/editor/window/DroppedFiles.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/PictureImport.h"
#include "app/editor/tables/TableImportDialog.h"
#include "app/editor/timeline/ScenarioEdits.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/formats/files/Paths.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/SeatListReader.h"

#include <QDir>

namespace grandstand {
namespace {

/// Whether `path` ends as one of the patterns in a file dialog's `filter` does.
bool matches(const QString& filter, const QString& path) {
    return QDir::match(filter.section('(', 1).chopped(1), QFileInfo(path).fileName());
}

bool isJson(const QString& path) {
    return extensionOf(path.toStdString()) == "json";
}

} // namespace

void takeDroppedFiles(Workspace& workspace, FileCommands& files, const QStringList& paths) {
    Document& document = workspace.document;
    QStringList pictures;
    for (const QString& path : paths) {
        if (matches(projectFiles, path) || QFileInfo(path).fileName() == qt(manifestName) ||
            QDir(path).exists(qt(manifestName))) {
            files.askToOpen([&] { return path; });
        } else if (matches(modelFiles, path)) {
            files.models->importModel(path);
        } else if (isJson(path) || (matches(tableFiles, path) &&
                                    isMatchLog(readTextFile(path.toStdString(), maxLogMebibytes).value_or("")))) {
            importLog(workspace, path);
        } else if (extensionOf(path.toStdString()) == "xml" && std::ranges::any_of(paths, isJson)) {
            // The log finds its own metadata.
            continue;
        } else if (matches(tableFiles, path) && isSeatList(path.toStdString())) {
            files.models->importSeats(path);
        } else if (matches(tableFiles, path)) {
            const std::string text = readTextFile(path.toStdString()).value_or("");
            // The later tables' headings include the first's only key, so they are tried first.
            const auto table = std::find_if(allTables.rbegin(), allTables.rend() - 1,
                                            [&](const Table& each) { return hasTableHeader(each, text); });
            importCsv(document, *table, path);
        } else {
            pictures += path;
        }
    }
    importPictures(document, pictures);
}

} // namespace grandstand
