#pragma once

#include "core/project/items/Scenario.h"

namespace grandstand {

/// A match with exactly these events, in order of time. The ball goes from each to the next, and footballers keep their
/// formations round it. Which way each side plays is told from where it shoots and passes, period by period.
MatchRecording replayLog(const List<ScriptedEvent>& log, glm::vec2 halfSize);

/// The attacks, lulls and waves that a simulated match would have had with this play.
std::vector<MatchEvent> atmosphereOf(const List<ScriptedEvent>& log, glm::vec2 halfSize);

} // namespace grandstand
