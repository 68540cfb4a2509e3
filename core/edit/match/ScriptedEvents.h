#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Scripts an event, in order of time among the scenario's others.
Result<Id> addEvent(Project& project, const Id& scenario, double time, const EventReference& event, TeamSide team,
                    const std::optional<glm::dvec2>& place = {});

/// Whether a rule answers `event` with the mode that travels round the ground.
bool startsWave(const Project& project, const EventReference& event);

/// Moves an event to a tenth of a second. One from a log takes the period of its new time.
void moveEvent(Project& project, const Id& event, double time);

/// By time. Those of one time keep their order.
void sortEvents(Scenario& scenario);

} // namespace grandstand
