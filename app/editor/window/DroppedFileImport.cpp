#include "app/editor/window/DroppedFileImport.h"

#include "app/editor/characters/CharacterImportDialog.h"
#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/tables/TableImportDialog.h"
#include "app/editor/timeline/ScenarioEdits.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/templates/Templates.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

enum class DroppedKind { ProjectOrPack, Model, ModelData, Picture, Table, SeatList, Log, LogMetadata, Unknown };

/// The table whose headings the file has, or null.
const Table* tableInFile(const Project& project, const QString& path) {
    const std::string text = readTextFile(path.toStdString()).value_or("");
    // The later tables' headings include the only key of an earlier one, so they are tried first.
    const auto found = std::find_if(allTables.rbegin(), allTables.rend(),
                                    [&](const Table& each) { return hasTableHeader(project, each, text); });
    return found == allTables.rend() ? nullptr : &*found;
}

DroppedKind kindOfDropped(const Project& project, const QString& path) {
    using enum DroppedKind;
    const QFileInfo file(path);
    const QString extension = file.suffix().toLower();
    if (file.isDir()) {
        return QDir(path).exists(qt(manifestName)) ? ProjectOrPack : arePictures({path}) ? Picture : Unknown;
    }
    if (fitsFilter(projectFiles, path) || fitsFilter(packFiles, path)) {
        return ProjectOrPack;
    }
    if (fitsFilter(tableFiles, path)) {
        return isMatchLog(readTextFile(path.toStdString(), maxLogMebibytes).value_or("")) ? Log
               : isSeatList(path.toStdString())                                           ? SeatList
               : tableInFile(project, path) != nullptr                                    ? Table
                                                                                          : Unknown;
    }
    return fitsFilter(modelFiles, path)               ? Model
           : extension == "mtl" || extension == "bin" ? ModelData
           : fitsFilter(imageFiles(), path)           ? Picture
           : extension == "json"                      ? Log
           : extension == "xml"                       ? LogMetadata
                                                      : Unknown;
}

/// A folder that holds a project or models stands for those. Any pictures in it are theirs.
QStringList filesMeantBy(const QString& path) {
    if (!QFileInfo(path).isDir() || QDir(path).exists(qt(manifestName))) {
        return {path};
    }
    for (const char* filter : {projectFiles, modelFiles}) {
        QStringList inside;
        for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
            if (fitsFilter(filter, file.fileName())) {
                inside += file.filePath();
            }
        }
        if (!inside.isEmpty()) {
            return inside;
        }
    }
    return {path};
}

QString whyLeftOut(const QStringList& paths) {
    const QFileInfo first(paths.front());
    const QString name = "“" + first.fileName() + "”";
    const QString others =
        paths.size() > 1 ? " Of the other files, " + countText(paths.size() - 1) + " could not be used either." : "";
    if (!first.isReadable()) {
        return name + " cannot be read." + others;
    }
    if (first.isDir()) {
        return "The folder " + name + " holds no project, pack, model or pictures." + others;
    }
    if (fitsFilter(tableFiles, first.fileName())) {
        return name +
               " lacks the headings of a vibration, texture address or rules table, a seat list or a match log." +
               others;
    }
    return name + " is not a project, pack, model, picture, table, seat list or match log." + others;
}

using FilesByKind = std::map<DroppedKind, QStringList>;

/// Offers the characters and the clips among `models` for import, and gives the rest.
QStringList sceneryAfterCharacters(Workspace& workspace, QWidget& window, const std::vector<ModelFileOfKind>& models) {
    QStringList scenery;
    std::vector<ModelFileOfKind> rigged;
    const auto holds = [&](ModelKind kind) { return std::ranges::count(models, kind, &ModelFileOfKind::kind) > 0; };
    // A model that comes with nothing but clips is theirs, whatever it looks like.
    const bool isAllRigged = holds(ModelKind::Clips) && !holds(ModelKind::Character);
    for (const ModelFileOfKind& model : models) {
        if (model.kind == ModelKind::Scenery && !isAllRigged) {
            scenery += model.path;
        } else {
            rigged.push_back(model);
        }
    }
    const Path selected = workspace.document.selectedPath();
    const Id person = selected.size() > 1 ? selected[1].item->id : Id();
    return rigged.empty() ? scenery : scenery + offerCharacterImport(workspace, &window, rigged, person, true);
}

/// All but the models, of which it imports the `scenery`.
void importDropped(Workspace& workspace, FileCommands& files, FilesByKind byKind, const QStringList& scenery) {
    using Kind = DroppedKind;
    Document& document = workspace.document;
    for (const QString& path : byKind[Kind::Table]) {
        if (const Table* table = tableInFile(document.project(), path)) {
            importCsv(document, *table, path);
        }
    }
    for (const QString& path : byKind[Kind::Log]) {
        importLog(workspace, path);
    }
    const bool hasModel = !byKind[Kind::Model].isEmpty();
    if (!hasModel) {
        importPictures(document, byKind[Kind::Picture]);
    } else if (!byKind[Kind::Picture].isEmpty()) {
        emit document.told("Pictures that come with a model count as its textures. To make people of them, drop "
                           "them by themselves.");
    }
    // These go last, since an edit would cancel the import dialog's draft.
    files.models->importSeats(byKind[Kind::SeatList], [&files, scenery] {
        std::ranges::for_each(scenery, [&](const QString& path) { files.models->importModel(path); });
    });
    const QStringList unused = byKind[Kind::Unknown] + (hasModel ? QStringList() : byKind[Kind::ModelData]) +
                               (byKind[Kind::Log].isEmpty() ? byKind[Kind::LogMetadata] : QStringList());
    if (!unused.isEmpty()) {
        emit document.refused(whyLeftOut(unused));
    }
}

} // namespace

void takeDroppedFiles(Workspace& workspace, FileCommands& files, QWidget& window, const QStringList& paths,
                      bool replacesSample) {
    using Kind = DroppedKind;
    Document& document = workspace.document;
    FilesByKind byKind;
    for (const QString& dropped : paths) {
        for (const QString& path : filesMeantBy(dropped)) {
            byKind[kindOfDropped(document.project(), path)] += path;
        }
    }
    if (const QStringList& documents = byKind[Kind::ProjectOrPack]; !documents.isEmpty()) {
        if (documents.size() > 1) {
            emit document.refused("Only one project or pack can be open. Drop one at a time.");
        } else if (files.mayDiscard() && files.open(documents.front()) && paths.size() > 1) {
            emit document.told("Opened “" + files.documentName() +
                               "”, and left out the other files that came with it.");
        }
        return;
    }
    if (document.viewedPack()) {
        emit document.refused("A pack can only be viewed. Open a project to import files.");
        return;
    }
    sortModelFiles(document, &window, byKind[Kind::Model],
                   [&workspace, &files, &window, byKind, replacesSample](const std::vector<ModelFileOfKind>& models) {
                       const QStringList scenery = sceneryAfterCharacters(workspace, window, models);
                       if (replacesSample && !scenery.empty() && !workspace.document.history().isModified()) {
                           files.create(*findTemplate("empty"));
                       }
                       importDropped(workspace, files, byKind, scenery);
                   });
}

} // namespace grandstand
