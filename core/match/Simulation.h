#pragma once

#include "core/project/Project.h"
#include "core/runtime/Match.h"

namespace grandstand {

/// Plays two halves of 2700 s on a field of this length and width. The home side attacks +X in the first.
/// A pure function of the field's size and of the scenario's `seed`, `chanceGoals` and `events`.
/// Each scripted event appears at exactly its time, and the play leads up to it as far as time allows.
MatchRecording simulateMatch(const Scenario& scenario, glm::dvec2 fieldSize);

} // namespace grandstand
