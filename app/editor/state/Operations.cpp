#include "app/editor/state/Operations.h"

#include "app/editor/widgets/Text.h"
#include "core/edit/Imports.h"
#include "core/edit/Items.h"

#include <QFileInfo>

namespace grandstand {

bool isAddable(const ChildList& list) {
    return list.key != "pictures" && list.key != "models" && list.key != "addresses";
}

void addTo(Document& document, const Id& owner, std::string_view listKey) {
    const Schema& schema = *pathTo(document.project(), owner).back().schema->list(listKey)->schema;
    document.add("Add " + qt(schema.noun), [&](Project& project) {
        return addItem(project, owner, listKey).and_then([&](const Id& id) -> Result<Id> {
            if (&schema == &schemaOf<Stand>()) {
                return addItem(project, id, "blocks");
            }
            if (&schema != &schemaOf<Species>()) {
                return id;
            }
            return addItem(project, project.id, "trees").map([&](const Id& tree) {
                edit<Tree>(project, tree).species = id;
                return id;
            });
        });
    });
}

bool canRemoveSelection(const Document& document) {
    const ChildList* list = document.selectedPath().back().list;
    return list != nullptr && !list->isPart();
}

void duplicateSelection(Document& document) {
    document.add("Duplicate " + qt(titleOf(document.selectedPath())),
                 [id = document.selection()](Project& project) { return duplicateItem(project, id); });
}

void removeSelection(Document& document) {
    if (!canRemoveSelection(document)) {
        return;
    }
    document.change("Delete " + qt(titleOf(document.selectedPath())), [id = document.selection()](Project& project) {
        removeItem(project, id);
        return Result<>();
    });
}

std::vector<std::string> utf8Paths(const QStringList& paths) {
    std::vector<std::string> converted;
    for (const QString& path : paths) {
        converted.push_back(path.toStdString());
    }
    return converted;
}

void importPictures(Document& document, const QStringList& paths, const Id& person) {
    if (const QString first = paths.value(0); !first.isEmpty()) {
        document.add("Add sprites " + QFileInfo(first).fileName(),
                     [&](Project& project) { return addPictures(project, person, utf8Paths(paths)); });
    }
}

void importTableFile(Document& document, const Table& table, const QString& path) {
    if (!path.isEmpty()) {
        document.change("Import " + QFileInfo(path).fileName(), [&](Project& project) {
            return importTable(project, table, path.toStdString()).map([&](Project&& read) {
                project = std::move(read);
            });
        });
    }
}

void importModelFile(Document& document, const QString& path) {
    if (!path.isEmpty()) {
        document.add("Import " + QFileInfo(path).fileName(),
                     [&](Project& project) { return addModel(project, path.toStdString()); });
    }
}

} // namespace grandstand
