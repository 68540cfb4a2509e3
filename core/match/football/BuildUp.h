#pragma once

#include "core/match/football/PlayState.h"

// Play that has to get the ball somewhere by a given time.

namespace grandstand::football {

/// Where the ball is or, in a stoppage, where it comes back into play.
glm::vec2 originOf(const PlayState& play);

/// `place`, or as far towards it as passes can get the ball by `time`.
glm::vec2 reachable(const PlayState& play, glm::vec2 place, double time);

/// Plays on until a player of `team` has the ball at `place` at exactly `time`. It cuts a stoppage short and wins the
/// ball back where it must, and moves the ball as fast as that takes.
void bringBall(PlayState& play, TeamSide team, glm::vec2 place, double time);

/// Plays on until a player of `team` can strike the ball to arrive at `target` at `time`: from `place` if there is
/// time to get there, and otherwise from where it is.
void prepareStrike(PlayState& play, TeamSide team, glm::vec2 place, glm::vec2 target, double time);

/// A place about `distance` from the goal that `team` attacks, with a fair angle on it.
glm::vec2 shootingPlace(const PlayState& play, TeamSide team, float distance);

/// Adds the attack that led to the shot which is about to be struck.
void announceAttack(PlayState& play);

} // namespace grandstand::football
