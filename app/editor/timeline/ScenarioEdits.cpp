#include "app/editor/timeline/ScenarioEdits.h"

#include "app/editor/timeline/ModeTimeline.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/match/MatchLogImport.h"
#include "core/edit/match/ScriptedEvents.h"

#include <QFileInfo>
#include <QMenu>

namespace grandstand {

const Scenario* playedScenario(const Workspace& workspace) {
    const Pack::Scenario* played = workspace.clock.scenario();
    for (const Scenario& baked : workspace.baking.project().scenarios) {
        if (played != nullptr && baked.name == played->name) {
            return workspace.document.project().scenarios.find(baked.id);
        }
    }
    return nullptr;
}

bool scriptEvent(Workspace& workspace, double time, EventKind kind, TeamSide team) {
    const Scenario* scenario = playedScenario(workspace);
    return workspace.document.add("Add " + eventText(kind, team), [&](Project& project) {
        return (scenario != nullptr ? Result<Id>(scenario->id) : addItem(project, project.id, "scenarios"))
            .and_then([&](const Id& owner) { return addEvent(project, owner, time, kind, team); });
    });
}

void fireEvent(Workspace& workspace, EventKind kind, TeamSide team) {
    // A moment ahead, so that the new match is baked before the clock gets there.
    constexpr double notice = 0.3;
    if (scriptEvent(workspace, workspace.clock.time() + notice, kind, team)) {
        workspace.clock.setPlaying(true);
    }
}

void addEventChoices(QMenu& menu, Workspace& workspace, double time) {
    using enum EventKind;
    const auto offer = [&](QMenu& place, EventKind kind, TeamSide team) {
        place.addAction(capitalized(eventText(kind, team)), &menu,
                        [=, &workspace] { scriptEvent(workspace, time, kind, team); });
    };
    const auto offerBoth = [&](QMenu& place, std::initializer_list<EventKind> kinds) {
        for (const EventKind kind : kinds) {
            offer(place, kind, TeamSide::Home);
            offer(place, kind, TeamSide::Away);
        }
    };
    offerBoth(menu, {Goal, Miss});
    offer(menu, Wave, TeamSide::None);
    QMenu& more = *menu.addMenu("More");
    workspace.document.project().field->sport == Sport::Football
        ? offerBoth(more, {Attack, Save, Penalty, Corner, FreeKick})
        : offerBoth(more, {Attack, Point});
    offer(more, Lull, TeamSide::None);
}

void importLog(Workspace& workspace, const QString& path) {
    Document& document = workspace.document;
    const QString name = QFileInfo(path).fileName();
    std::vector<std::string> warnings;
    if (path.isEmpty() || !document.add("Import " + name, [&](Project& project) {
            return importMatch(project, path.toStdString(), warnings);
        })) {
        return;
    }
    const auto& events = document.project().scenarios.find(document.selection())->events;
    std::array<std::size_t, teamSideNames.size()> goals{};
    for (const ScriptedEvent& event : events) {
        goals[static_cast<std::size_t>(event.team)] += event.event == EventKind::Goal ? 1 : 0;
    }
    QString news = "Imported " + name + ": " + countText(events.size()) + " events, ending " + countText(goals[0]) +
                   "–" + countText(goals[1]) + ".";
    for (const std::string& warning : warnings) {
        news += " " + qt(warning);
    }
    workspace.clock.setLoop({});
    workspace.clock.seek(0);
    emit document.told(news);
}

} // namespace grandstand
