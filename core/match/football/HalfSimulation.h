#pragma once

#include "core/match/football/PlayState.h"
#include "core/match/football/ScriptCues.h"

namespace grandstand::football {

/// Plays a half from kick-off to whistle: freely while the next cue is far off, and then towards it.
PlayState playHalf(const PitchAndPeriod& pitch, const Script& script, int seed, bool chanceGoals);

} // namespace grandstand::football
