#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// The default scenario under another name, without its events.
Scenario likeTheDefault(const Project& project, const Id& id, const std::string& name);

/// Has the project's first two teams play, where it has two.
void giveFirstTeams(Scenario& scenario, const Project& project);

/// Fails where there is no room for another.
Result<Id> addScenarioTo(Project& project, const Scenario& scenario);

} // namespace grandstand
