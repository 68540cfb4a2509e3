#pragma once

#include "core/match/football/PlayState.h"
#include "core/match/football/ScriptCues.h"

namespace grandstand::football {

/// A finished half's events, with those that are there for the crowd: spaced attacks, lulls, waves, and `inserted`.
std::vector<MatchEvent> eventsForCrowd(const PlayState& play, std::span<const Cue> inserted);

} // namespace grandstand::football
