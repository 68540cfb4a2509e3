#pragma once

#include "core/project/items/Field.h"
#include "core/runtime/match/Match.h"

// How each sport other than football moves its ball and places its players.

namespace grandstand::rallies {

/// The ball comes to `place`, `seconds` after the touch before.
struct Touch {
    double seconds = 1;
    glm::vec3 place{0};
    float arc = 0;
    /// Who plays it there. `None` is the floor or a basket.
    TeamSide team = TeamSide::None;
    int player = 0;
};

/// The field in one period.
struct Court {
    Sport sport = Sport::Basketball;
    glm::vec2 half{0};
    TeamSide rightwards = TeamSide::Home;

    /// Turns the court so that `team` plays towards +X. It is its own inverse.
    glm::vec2 seenBy(TeamSide team, glm::vec2 place) const { return team == rightwards ? place : -place; }
};

/// One attempt by `team`, whose last touch scores where it `succeeds`. In a net game a failure is the other side's
/// point.
std::vector<Touch> rallyOf(const Court& court, TeamSide team, bool succeeds, std::uint32_t rallySeed);

/// Where a player waits while `attackers` have the ball.
glm::vec2 waitingPlaceOf(const Court& court, TeamSide team, int player, TeamSide attackers, glm::vec2 ball);

} // namespace grandstand::rallies
