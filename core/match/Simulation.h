#pragma once

#include "core/project/Project.h"
#include "core/runtime/match/Match.h"

namespace grandstand {

/// Replays the scenario's log, or simulates the field's sport. Football has two halves of 2700 s, and the home side
/// attacks +X in the first. Each scripted event appears at exactly its time, and the play leads up to it as far as time
/// allows. The same scenario and field always give the same match, which custom events leave as it is.
MatchRecording playScenario(const Scenario& scenario, const Field& field, const List<CustomEvent>& customEvents = {});

/// How long a simulated match lasts. Events scripted for later happen at its end.
double simulatedSeconds(Sport sport);

} // namespace grandstand
