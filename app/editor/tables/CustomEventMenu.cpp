#include "app/editor/tables/CustomEventMenu.h"

#include "app/editor/document/DeleteWithNotice.h"
#include "app/editor/forms/CustomEventDialog.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/items/ItemEditing.h"

#include <QMenu>
#include <QToolBar>

namespace grandstand {
namespace {

/// The rule holds for every region, and starts the first mode that is not the resting one.
Result<Id> addFirstRule(Project& project, const Id& event) {
    return addItem(project, project.id, "rules").map([&](const Id& id) {
        auto& rule = edit<Rule>(project, id);
        rule.event = EventReference(event);
        rule.relation = Relation::Any;
        if (project.modes.indexOf(project.crowd->restMode) <= 0 && project.modes.size() > 1) {
            rule.mode = project.modes[1].id;
        }
        return id;
    });
}

void listCustomEvents(QMenu& menu, Document& document) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(icon("add"), newCustomEventText, &menu,
                   [&document] { askToAddCustomEvent(document, addFirstRule); });
    menu.addSeparator();
    for (const CustomEvent& event : document.project().customEvents) {
        QMenu& entry = *menu.addMenu(plainAction(qt(event.name)));
        entry.addAction("Rename…", &menu, [&document, id = event.id] { askToChange(document, id); });
        entry.addAction(icon("delete"), "Delete", &menu,
                        [&document, event] { removeItems(document, "Delete " + qt(event.name), {event.id}); });
    }
}

} // namespace

void addCustomEventMenu(QToolBar& bar, Document& document) {
    auto* menu = new QMenu(&bar);
    menu->setObjectName("customEvents");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &document] { listCustomEvents(*menu, document); });
    QAction* action = makeAction(&bar, "custom-event", "Custom events", {});
    action->setStatusTip("Adds, renames and deletes events of your own, which games post by name.");
    addLabelled(bar, action, menu);
}

} // namespace grandstand
