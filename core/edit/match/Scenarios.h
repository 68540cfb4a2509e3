#pragma once

#include "core/project/Project.h"

namespace grandstand {

struct ScenarioPreset {
    std::string_view name;
    std::string_view description;
    /// Fills in a scenario that has its id and its teams.
    void (*write)(Scenario& scenario);
};

/// A derby, a late comeback, a rout and a cup tie.
std::span<const ScenarioPreset> scenarioPresets();

/// Adds it between the default scenario's teams. Its events' ids follow from `id`.
Result<Id> addPreset(Project& project, const ScenarioPreset& preset, const Id& id);

/// Adds a scenario that replays the log at `path`, and makes it the default. It takes the teams and the conditions of
/// the default before it. Errors name the file, and leave the project as it was.
Result<Id> importMatch(Project& project, const std::string& path, std::vector<std::string>& warnings);

/// Scripts an event, in order of time among the scenario's others.
Result<Id> addEvent(Project& project, const Id& scenario, double time, EventKind kind, TeamSide team);

/// Moves an event to a tenth of a second. One from a log takes the period of its new time.
void moveEvent(Project& project, const Id& event, double time);

} // namespace grandstand
