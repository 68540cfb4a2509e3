#include "app/editor/window/MatchMenu.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/timeline/ScenarioEdits.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/cameras/MatchCameras.h"
#include "core/edit/match/ScenarioPresets.h"

#include <QActionGroup>

namespace grandstand {

MatchMenu::MatchMenu(Workspace& workspace, QWidget* window, const QList<QList<QAction*>>& commandGroups)
    : QMenu("&Match", window), m_workspace(workspace) {
    Document& document = workspace.document;
    addAction(grandstand::icon("scenario"), "Scenario s&ettings", this, [&workspace] {
        const Scenario* scenario = playedScenario(workspace);
        scenario != nullptr ? workspace.document.select(scenario->id)
                            : addTo(workspace.document, workspace.document.project().id, "scenarios");
        emit workspace.document.inspectorWanted();
    })->setStatusTip("Shows the teams, light and weather of the scenario that plays.");
    addScenarios();
    addAction(grandstand::icon("import"), "&Import a match log…", this, [&workspace, window] {
        importLog(workspace, askForFile(window, "Import a match log", logFiles));
    })->setStatusTip("Replays a game's own events, or a Metrica Sports event file.");
    addSports();
    addAction(grandstand::icon("camera"), "Add the match &cameras", this, [&document] {
        const std::size_t before = document.project().cameras.size();
        document.change("Add match cameras", [](Project& project) {
            addMatchCameras(project);
            return Result<>();
        });
        emit document.told(document.project().cameras.size() == before ? "The project has all of the match cameras."
                                                                       : "They are in the list above the preview.");
    })->setStatusTip("Broadcast, behind the goal, touchline, aerial and director, where the project lacks them.");
    disableForPacks(document, actions());
    for (const QList<QAction*>& group : commandGroups) {
        addSeparator();
        addActions(group);
    }
}

void MatchMenu::addScenarios() {
    Document& document = m_workspace.document;
    QMenu* menu = addMenu(grandstand::icon("add"), "&New scenario");
    connect(menu, &QMenu::triggered, &document, &Document::inspectorWanted);
    menu->addAction("Unscripted", this, [&document] { addTo(document, document.project().id, "scenarios"); });
    for (const ScenarioPreset& preset : scenarioPresets()) {
        menu->addAction(capitalized(qt(preset.name)), this,
                        [&document, &preset] {
                            document.add("Add scenario",
                                         [&](Project& project) { return addPreset(project, preset, newId()); });
                        })
            ->setStatusTip(qt(preset.description));
    }
}

void MatchMenu::addSports() {
    Document& document = m_workspace.document;
    QMenu* menu = addMenu(grandstand::icon("field"), "&Sport");
    auto* group = new QActionGroup(menu);
    for (const std::string_view name : sportNames) {
        QAction* action = group->addAction(menu->addAction(capitalized(qt(name)), this, [&document, name] {
            document.set(Id(document.project().field->id), *schemaOf<Field>().parameter("sport"), std::string(name));
        }));
        action->setCheckable(true);
    }
    connect(menu, &QMenu::aboutToShow, this, [group, &document] {
        group->actions()[static_cast<int>(document.project().field->sport)]->setChecked(true);
    });
}

} // namespace grandstand
