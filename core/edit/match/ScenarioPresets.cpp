#include "core/edit/match/ScenarioPresets.h"

#include "core/edit/items/TemplateIds.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/match/NewScenarios.h"
#include "core/match/Simulation.h"

namespace grandstand {
namespace {

struct PresetEvent {
    double minute;
    EventKind kind;
    TeamSide team;
};

void script(Scenario& scenario, std::initializer_list<PresetEvent> events) {
    scenario.chanceGoals = false;
    for (const auto& [minute, kind, team] : events) {
        scenario.events.add(withIdAndName({templateId(scenario.id, std::to_string(scenario.events.size()))},
                                          ScriptedEvent{.time = 60 * minute, .event = kind, .team = team}));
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
    {{.name = "derby", .description = "A full house at sunset, five goals and a penalty.", .write = writeDerby},
     {.name = "late comeback",
      .description = "At night, the away side comes from two down to equalise in the 90th minute.",
      .write = writeComeback},
     {.name = "rout", .description = "Seven home goals, which empty the away end.", .write = writeRout},
     {.name = "cup tie", .description = "Wet, windy and half empty, with an upset.", .write = writeCupTie}}};

} // namespace

std::span<const ScenarioPreset> scenarioPresets() {
    return presetScenarios;
}

Result<Id> addPreset(Project& project, const ScenarioPreset& preset, const Id& id) {
    const Scenario usual = likeTheDefault(project, id, std::string(preset.name));
    Scenario scenario = withIdAndName(usual, Scenario{.homeTeam = usual.homeTeam, .awayTeam = usual.awayTeam});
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

} // namespace grandstand
