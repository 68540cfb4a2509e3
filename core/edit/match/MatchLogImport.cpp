#include "core/edit/match/MatchLogImport.h"

#include "core/edit/items/WithIdAndName.h"
#include "core/edit/match/NewScenarios.h"
#include "core/edit/match/ScriptedEvents.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/tables/Csv.h"
#include "core/match/football/LogReplay.h"
#include "core/project/Limits.h"

namespace grandstand {
namespace {

Result<Id> addLog(Project& project, Scenario scenario, const MatchLog& log) {
    scenario.replay = true;
    for (ScriptedEvent event : log.events) {
        event.id = newId();
        scenario.events.add(event);
    }
    if (log.playOnly) {
        for (const MatchEvent& event : atmosphereOf(scenario.events, project.field->halfSize())) {
            scenario.events.add(withIdAndName({newId()}, ScriptedEvent{.time = rounded(event.time, 1000),
                                                                       .event = event.kind,
                                                                       .team = event.team,
                                                                       .period = event.period}));
        }
        sortEvents(scenario);
    }
    if (scenario.events.size() > maxScenarioEvents) {
        return fail("has more events than the limit of " + std::to_string(maxScenarioEvents));
    }
    return addScenarioTo(project, scenario).map([&](const Id& id) { return project.defaultScenario = id; });
}

} // namespace

Result<Id> importMatch(Project& project, const std::string& path, std::vector<std::string>& warnings) {
    const Scenario scenario = likeTheDefault(project, newId(), stemOf(path).empty() ? "log" : stemOf(path));
    const auto nameOf = [&](const Id& id) {
        return project.teams.find(id) != nullptr ? project.teams.find(id)->name : "";
    };
    const LogTeams teams{nameOf(scenario.homeTeam), nameOf(scenario.awayTeam)};
    return readTextFile(path, maxLogMebibytes)
        .and_then([&](const std::string& text) {
            return parseMatchLog(text, {project.field->length, project.field->width}, teams, path,
                                 project.customEvents);
        })
        .and_then([&](const MatchLog& log) {
            warnings = log.warnings;
            return addLog(project, scenario, log);
        })
        .map_error(errorIn(path));
}

} // namespace grandstand
