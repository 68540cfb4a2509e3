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

} // namespace grandstand
