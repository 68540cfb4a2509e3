#include "core/edit/match/Scenarios.h"

#include "core/edit/items/Items.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/logs/MatchLog.h"
#include "core/formats/tables/Csv.h"
#include "core/match/Simulation.h"
#include "core/match/football/LogReplay.h"
#include "core/templates/StarterProject.h"

namespace grandstand {
namespace {

struct Happening {
    double minute;
    EventKind kind;
    TeamSide team;
};

void script(Scenario& scenario, std::initializer_list<Happening> happenings) {
    scenario.chanceGoals = false;
    for (const auto& [minute, kind, team] : happenings) {
        scenario.events.add(
            {{templateId(scenario.id, std::to_string(scenario.events.size()))}, 60 * minute, kind, team});
    }
}

using enum EventKind;
using enum TeamSide;

void writeDerby(Scenario& scenario) {
    scenario.seed = 11;
    scenario.hour = 20.4;
    script(scenario, {{0.25, Lull, None},
                      {1, Miss, Away},
                      {12, Goal, Away},
                      {31, Penalty, Home},
                      {31.125, Goal, Home},
                      {58, Goal, Home},
                      {59, Wave, None},
                      {71, Goal, Away},
                      {86, Goal, Home},
                      {87, Lull, None}});
}

void writeComeback(Scenario& scenario) {
    scenario.seed = 12;
    scenario.hour = 22.5;
    script(scenario, {{9, Goal, Home}, {40, Goal, Home}, {76, Goal, Away}, {84, Miss, Away}, {89.5, Goal, Away}});
}

void writeRout(Scenario& scenario) {
    scenario.seed = 13;
    scenario.hour = 13;
    scenario.homeStrength = 0.9;
    scenario.awayStrength = 0.2;
    script(scenario, {{4, Goal, Home},
                      {15, Goal, Home},
                      {27, Goal, Home},
                      {39, Goal, Home},
                      {52, Goal, Home},
                      {53, Wave, None},
                      {63, Goal, Home},
                      {74, Goal, Home}});
}

void writeCupTie(Scenario& scenario) {
    scenario.seed = 14;
    scenario.attendance = 0.5;
    scenario.season = Season::Autumn;
    scenario.weather = Weather::Rain;
    scenario.windStrength = 0.7;
    scenario.homeStrength = 0.7;
    scenario.awayStrength = 0.35;
    scenario.ownKits = true;
    scenario.awayKit = {rgb(0xf2b705), rgb(0x1c1c20)};
    script(scenario, {{23, Miss, Home}, {67, Goal, Away}, {88, Save, Away}});
}

constexpr std::array<ScenarioPreset, 4> presetScenarios{
    {{"derby", "A full house at sunset, five goals and a penalty.", writeDerby},
     {"late comeback", "At night, the away side comes from two down to equalise in the 90th minute.", writeComeback},
     {"rout", "Seven home goals, which empty the away end.", writeRout},
     {"cup tie", "Wet, windy and half empty, with an upset.", writeCupTie}}};

/// The default scenario under another name, without its events.
Scenario likeTheDefault(const Project& project, const Id& id, const std::string& name) {
    const Scenario* chosen = project.scenarios.find(project.defaultScenario);
    Scenario scenario = chosen != nullptr ? *chosen : project.scenarios.empty() ? Scenario() : project.scenarios[0];
    if (project.scenarios.empty() && project.teams.size() >= 2) {
        scenario.homeTeam = project.teams[0].id;
        scenario.awayTeam = project.teams[1].id;
    }
    static_cast<Item&>(scenario) = {id, unusedName(project.scenarios, name)};
    scenario.events = {};
    return scenario;
}

Result<Id> addScenarioTo(Project& project, const Scenario& scenario) {
    return checkRoom(*schemaOf<Project>().list("scenarios"), project).map([&] {
        return project.scenarios.add(scenario).id;
    });
}

void sortEvents(Scenario& scenario) {
    std::ranges::stable_sort(scenario.events.ownItems(), {},
                             [](const Shared<Item>& item) { return static_cast<const ScriptedEvent&>(*item).time; });
}

Result<Id> addLog(Project& project, Scenario scenario, const MatchLog& log) {
    scenario.replay = true;
    for (ScriptedEvent event : log.events) {
        event.id = newId();
        scenario.events.add(event);
    }
    if (log.playOnly) {
        for (const MatchEvent& event : atmosphereOf(scenario.events, project.field->halfSize())) {
            scenario.events.add({{newId()}, rounded(event.time, 1000), event.kind, event.team, event.period});
        }
        sortEvents(scenario);
    }
    if (scenario.events.size() > maxEvents) {
        return fail("has more events than the limit of " + std::to_string(maxEvents));
    }
    return addScenarioTo(project, scenario).map([&](const Id& id) { return project.defaultScenario = id; });
}

} // namespace

std::span<const ScenarioPreset> scenarioPresets() {
    return presetScenarios;
}

Result<Id> addPreset(Project& project, const ScenarioPreset& preset, const Id& id) {
    const Scenario usual = likeTheDefault(project, id, std::string(preset.name));
    Scenario scenario{{usual.id, usual.name}, 1, usual.homeTeam, usual.awayTeam};
    if (const Team* home = project.teams.find(scenario.homeTeam)) {
        scenario.homeKit = *home;
    }
    preset.write(scenario);
    // Presets are written for football.
    const double pace = simulatedSeconds(project.field->sport) / simulatedSeconds(Sport::Football);
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        double& time = scenario.events.edit(index).time;
        time = rounded(time * pace, 10);
    }
    return addScenarioTo(project, scenario);
}

Result<Id> importMatch(Project& project, const std::string& path, std::vector<std::string>& warnings) {
    const Scenario scenario = likeTheDefault(project, newId(), stemOf(path).empty() ? "log" : stemOf(path));
    const auto nameOf = [&](const Id& id) {
        return project.teams.find(id) != nullptr ? project.teams.find(id)->name : "";
    };
    const LogTeams teams{nameOf(scenario.homeTeam), nameOf(scenario.awayTeam)};
    return readTextFile(path, maxLogMebibytes)
        .and_then([&](const std::string& text) {
            return parseMatchLog(text, {project.field->length, project.field->width}, teams, path);
        })
        .and_then([&](const MatchLog& log) {
            warnings = log.warnings;
            return addLog(project, scenario, log);
        })
        .map_error(errorIn(path));
}

Result<Id> addEvent(Project& project, const Id& scenario, double time, EventKind kind, TeamSide team) {
    return checkRoom(*schemaOf<Scenario>().list("events"), *project.scenarios.find(scenario)).map([&] {
        Scenario& owner = project.scenarios.edit(project.scenarios.indexOf(scenario));
        Id id = owner.events.add({{newId()}, std::min(rounded(time, 10), longestMatch), kind, team}).id;
        sortEvents(owner);
        return id;
    });
}

void moveEvent(Project& project, const Id& event, double time) {
    auto& moved = edit<ScriptedEvent>(project, event);
    moved.time = std::clamp(rounded(time, 10), 0.0, longestMatch);
    moved.period = 0;
    sortEvents(edit<Scenario>(project, Id(pathTo(project, event)[1].item->id)));
}

} // namespace grandstand
