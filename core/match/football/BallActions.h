#pragma once

#include "core/match/football/PlayState.h"

// The single actions that both free and scripted play are made of.

namespace grandstand::football {

/// In metres a second.
inline constexpr double shotSpeed = 23;

/// How long an unhurried pass takes.
double passSeconds(float distance);

/// Sends the ball along the ground or through the air, with no event and no receiver.
void kick(PlayState& play, glm::vec3 to, double arrival);

/// A pass that a player of `receiver` gets. Where that is the other side, it is a turnover.
void pass(PlayState& play, glm::vec3 to, double arrival, TeamSide receiver);

/// The other side takes the ball where it is.
void loseBall(PlayState& play);

/// Where a shot by `team` ends that leads to `outcome`: a save, a miss or a goal.
glm::vec3 shotTarget(const PlayState& play, TeamSide team, EventKind outcome);

/// A save, a miss or, with the chance `goalChance`, a goal.
EventKind rollOutcome(const PlayState& play, float goalChance);

/// Flies a shot that has been struck, and leaves the ball with the keeper or out of play. Emits nothing.
void landShot(PlayState& play, EventKind outcome, glm::vec3 target, double arrival);

/// A whole shot from where the ball is, with its events, over by `latest`.
void shoot(PlayState& play, EventKind outcome, double latest);

/// How long the stoppage before this kind of restart usually lasts.
double usualPause(const PlayState& play, EventKind kind);

/// Stops play for the usual time. A throw-in, corner, free kick or goal kick is placed by where the ball is.
void award(PlayState& play, EventKind kind, TeamSide team);

/// Ends the stoppage at `time`, with the ball on its spot and a player on it. Emits nothing.
void placeBall(PlayState& play, double time);

/// `placeBall`, and the restart's event.
void takeRestart(PlayState& play, double time);

} // namespace grandstand::football
