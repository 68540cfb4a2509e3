#pragma once

#include "core/project/items/Field.h"
#include "core/project/items/Scenario.h"

namespace grandstand::rallies {

/// A run of rallies in a sport other than football. Each score is a `point`, and a `goal` where it is a great moment:
/// a basket that takes the lead, a set, a run or a knockdown. A stage has a `beat` through each song, and a `point` for
/// nobody at its end. Every scripted event appears at its time, and a scripted goal, point or miss ends a rally.
MatchRecording playRallyMatch(const Scenario& scenario, const Field& field);

double secondsOf(Sport sport);

/// `replayed` with the players of the field's sport round its ball, and with its points on the scoreboard.
MatchRecording withOwnPlayers(MatchRecording replayed, const Field& field);

} // namespace grandstand::rallies
