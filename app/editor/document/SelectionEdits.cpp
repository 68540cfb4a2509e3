#include "app/editor/document/SelectionEdits.h"

#include "app/editor/document/DeleteWithNotice.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemEditing.h"

namespace grandstand {

bool isAddable(const ChildList& list) {
    return list.schema->isAddable;
}

void addTo(Document& document, const Id& owner, std::string_view listKey) {
    const Schema& schema = *pathTo(document.project(), owner).back().schema->list(listKey)->schema;
    document.add("Add " + qt(schema.noun),
                 [&](Project& project) { return addItemWithCompanions(project, owner, listKey); });
}

void addSeveral(Document& document, const QString& label,
                const std::function<Result<std::vector<Id>>(Project&)>& make) {
    std::vector<Id> added;
    if (document.change(label, [&](Project& project) {
            return make(project).map([&](const std::vector<Id>& ids) { added = ids; });
        })) {
        document.selectAll(added);
    }
}

QString selectionTitle(const Document& document) {
    const std::size_t count = document.selected().size();
    return count == 1 ? qt(titleOf(document.selectedPath())) : countText(count) + " items";
}

bool canRemoveSelection(const Document& document) {
    const ChildList* list = document.selectedPath().back().list;
    return list != nullptr && !list->isPart();
}

void duplicateSelection(Document& document) {
    addSeveral(document, "Duplicate " + selectionTitle(document),
               [&](Project& project) { return duplicateItems(project, document.selected(), document.modelRays()); });
}

void removeSelection(Document& document) {
    if (const auto allowed = checkRemovable(document.project(), document.selected()); !allowed) {
        emit document.refused(qt(allowed.error().message));
    } else if (canRemoveSelection(document)) {
        removeItems(document, "Delete " + selectionTitle(document), document.selected());
    }
}

std::vector<std::string> utf8Paths(const QStringList& paths) {
    std::vector<std::string> converted;
    for (const QString& path : paths) {
        converted.push_back(path.toStdString());
    }
    return converted;
}

void disableForPacks(Document& document, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        QObject::connect(&document, &Document::replaced, action,
                         [action, &document] { action->setEnabled(!document.viewedPack()); });
    }
}

} // namespace grandstand
