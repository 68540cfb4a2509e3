#pragma once

#include "core/match/football/PlayState.h"
#include "core/match/football/ScriptCues.h"

namespace grandstand::football {

/// The cues that are still to come, the present one first and the final whistle last.
using Cues = std::span<const Cue>;

/// Plays towards the first cue and through it. Returns how many cues that took: a shot may bring its outcome along.
std::size_t playScripted(PlayState& play, Cues cues, bool chanceGoals);

/// Whether the cue is the restart that the present stoppage is waiting for anyway.
bool endsStoppage(const PlayState& play, const Cue& cue);

} // namespace grandstand::football
