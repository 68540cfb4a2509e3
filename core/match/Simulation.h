#pragma once

#include "core/project/Project.h"
#include "core/runtime/match/Match.h"

namespace grandstand {

/// Plays two halves of 2700 s on a field of this length and width. The home side attacks +X in the first.
/// A pure function of the field's size and of the scenario's seed, strengths, `chanceGoals` and `events`.
/// Each scripted event appears at exactly its time, and the play leads up to it as far as time allows.
MatchRecording simulateMatch(const Scenario& scenario, glm::dvec2 fieldSize);

/// Replays the scenario's log, or simulates the field's sport.
MatchRecording playScenario(const Scenario& scenario, const Field& field);

/// How long a simulated match lasts. Events scripted for later happen at its end.
double simulatedSeconds(Sport sport);

} // namespace grandstand
