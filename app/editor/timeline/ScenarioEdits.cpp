#include "app/editor/timeline/ScenarioEdits.h"

#include "app/editor/forms/CustomEventDialog.h"
#include "app/editor/timeline/ModeTimeline.h"
#include "app/editor/timeline/UnansweredEvent.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/match/MatchLogImport.h"
#include "core/edit/match/ScriptedEvents.h"
#include "preview/cameras/SeatsInView.h"

#include <QFileInfo>
#include <QMenu>

namespace grandstand {
namespace {

using EventAction = std::function<void(const EventReference&, TeamSide)>;

/// A moment ahead, so that the new match is baked before the clock gets there.
double firingTime(const Workspace& workspace) {
    constexpr double notice = 0.3;
    return workspace.clock.time() + notice;
}

Result<Id> addToPlayedScenario(const Workspace& workspace, Project& project, double time, const EventReference& event,
                               TeamSide team, const std::optional<glm::dvec2>& place = {}) {
    const Scenario* scenario = playedScenario(workspace);
    return (scenario != nullptr ? Result<Id>(scenario->id) : addItem(project, project.id, "scenarios"))
        .and_then([&](const Id& owner) { return addEvent(project, owner, time, event, team, place); });
}

bool scriptEvent(Workspace& workspace, double time, const EventReference& event, TeamSide team,
                 const std::optional<glm::dvec2>& place = {}) {
    Document& document = workspace.document;
    return document.add(
        "Add " + eventText(event.nameAmong(document.project().customEvents), team),
        [&](Project& project) { return addToPlayedScenario(workspace, project, time, event, team, place); });
}

/// A new one is scripted at `time`.
void offerCustomEvents(QMenu& menu, Workspace& workspace, double time, const EventAction& act) {
    Document& document = workspace.document;
    for (const CustomEvent& custom : document.project().customEvents) {
        QMenu& sides = *menu.addMenu(icon("custom-event"), plainAction(qt(custom.name)));
        for (const auto& [text, team] : {std::pair("For neither side", TeamSide::None),
                                         {"For the home side", TeamSide::Home},
                                         {"For the away side", TeamSide::Away}}) {
            sides.addAction(text, &menu, [act, event = EventReference(custom.id), side = team] { act(event, side); });
        }
    }
    const auto addNew = [&workspace, time] {
        if (askToAddCustomEvent(workspace.document, [&](Project& project, const Id& id) {
                return addToPlayedScenario(workspace, project, time, EventReference(id), TeamSide::None);
            })) {
            emit workspace.document.told("To make the crowd answer the new event, add a rule for it on the Rules tab.");
        }
    };
    // Queued, since the menu may be deleted while the dialog is open.
    QObject::connect(menu.addAction(icon("add"), newCustomEventText), &QAction::triggered, &document, addNew,
                     Qt::QueuedConnection);
}

} // namespace

const Scenario* playedScenario(const Workspace& workspace) {
    const Pack::Scenario* played = workspace.clock.scenario();
    for (const Scenario& baked : workspace.baking.project().scenarios) {
        if (played != nullptr && baked.name == played->name) {
            return workspace.document.project().scenarios.find(baked.id);
        }
    }
    return nullptr;
}

void fireEvent(Workspace& workspace, const EventReference& event, TeamSide team, const View& view) {
    std::optional<glm::dvec2> place;
    if (const Shared<Pack>& pack = workspace.baking.pack(); pack && startsWave(workspace.document.project(), event)) {
        place = placeOfSeatInView(pack->crowd, view);
    }
    const double time = firingTime(workspace);
    if (scriptEvent(workspace, time, event, team, place)) {
        workspace.clock.setPlaying(true);
        tellIfUnanswered(workspace, time, event, team);
    }
}

void addFiringChoices(QMenu& menu, Workspace& workspace, const View& view) {
    offerCustomEvents(
        menu, workspace, firingTime(workspace),
        [&workspace, view](const EventReference& event, TeamSide team) { fireEvent(workspace, event, team, view); });
}

void addEventChoices(QMenu& menu, Workspace& workspace, double time) {
    using enum EventKind;
    const EventAction script = [&workspace, time](const EventReference& event, TeamSide team) {
        scriptEvent(workspace, time, event, team);
    };
    const auto offer = [&](QMenu& place, EventKind kind, TeamSide team) {
        place.addAction(capitalized(eventText(EventReference(kind).key(), team)), &menu, [=] { script(kind, team); });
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
    menu.addSeparator();
    offerCustomEvents(menu, workspace, time, script);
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
