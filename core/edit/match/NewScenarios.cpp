#include "core/edit/match/NewScenarios.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemNames.h"

namespace grandstand {

Scenario likeTheDefault(const Project& project, const Id& id, const std::string& name) {
    const Scenario* chosen = project.scenarios.find(project.defaultScenario);
    Scenario scenario = chosen != nullptr ? *chosen : project.scenarios.empty() ? Scenario() : project.scenarios[0];
    if (project.scenarios.empty()) {
        giveFirstTeams(scenario, project);
    }
    static_cast<Item&>(scenario) = {id, unusedName(project.scenarios, name)};
    scenario.events = {};
    return scenario;
}

void giveFirstTeams(Scenario& scenario, const Project& project) {
    if (project.teams.size() >= 2) {
        scenario.homeTeam = project.teams[0].id;
        scenario.awayTeam = project.teams[1].id;
    }
}

Result<Id> addScenarioTo(Project& project, const Scenario& scenario) {
    return checkRoom(*schemaOf<Project>().list("scenarios"), project).map([&] {
        return project.scenarios.add(scenario).id;
    });
}

} // namespace grandstand
