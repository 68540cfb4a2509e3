#include "app/editor/timeline/UnansweredEvent.h"

#include "app/editor/widgets/Text.h"
#include "core/runtime/crowd/Reactions.h"

namespace grandstand {
namespace {

/// Empty if some region answers the event.
QString whyUnanswered(const Pack::Crowd& crowd, const Pack::Scenario& scenario, const MatchEvent& event) {
    Pack::Crowd withoutOwnWaves = crowd;
    withoutOwnWaves.waveInterval = 0;
    const Reactions alone(withoutOwnWaves);
    const Reactions inMatch(crowd);
    QString why = "No rule answers this event. Add one on the Rules tab.";
    for (int region = 0; region < std::ssize(crowd.regions); ++region) {
        const ModeCause wanted = alone.causeAt(region, scenario.conditions, {&event, 1}, event.time);
        if (wanted.rule < 0) {
            continue;
        }
        const ModeCause running = inMatch.causeAt(region, scenario.conditions, *scenario.match.events, event.time);
        if (running.rule < 0 || crowd.modes[running.mode].priority <= crowd.modes[wanted.mode].priority) {
            return {};
        }
        why = "The mode “" + qt(crowd.modes[wanted.mode].name) + "” is outranked by “" +
              qt(crowd.modes[running.mode].name) +
              "” just now. Try a quieter moment, or change their priorities on the Vibration tab.";
    }
    return why;
}

} // namespace

void tellIfUnanswered(Workspace& workspace, double time, const EventReference& event, TeamSide team) {
    BackgroundBaker& baking = workspace.baking;
    auto* waiting = new QObject(&baking);
    QObject::connect(&baking, &BackgroundBaker::busyChanged, waiting,
                     [&workspace, &baking, waiting, time, event, team] {
                         if (!baking.isCurrent()) {
                             return;
                         }
                         baking.disconnect(waiting);
                         waiting->deleteLater();
                         const Pack::Scenario* played = workspace.clock.scenario();
                         const std::optional<EventKind> kind = event.kindAmong(baking.project().customEvents);
                         if (played == nullptr || !kind) {
                             return;
                         }
                         const QString why =
                             whyUnanswered(baking.pack()->crowd, *played, {.time = time, .kind = *kind, .team = team});
                         if (!why.isEmpty()) {
                             emit workspace.document.told(why);
                         }
                     });
}

} // namespace grandstand
