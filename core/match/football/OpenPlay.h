#pragma once

#include "core/match/football/PlayState.h"

namespace grandstand::football {

/// No move of `playFreely` takes longer, on any field.
inline constexpr double longestMove = 10;

/// Plays one move by the player on the ball, who must be in play. `deadline` is the time of the next scripted event
/// or of the whistle: nothing starts that would need longer, such as a penalty or a goal's celebration.
void playFreely(PlayState& play, double deadline, bool chanceGoals);

/// The chance that a shot from where the ball is goes in. It is 0 where `deadline` is near.
float goalChance(const PlayState& play, double deadline, bool chanceGoals);

} // namespace grandstand::football
