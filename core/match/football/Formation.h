#pragma once

#include "core/match/football/PitchAndPeriod.h"

#include <optional>

// Where players want to be when the ball is somebody else's. Players are numbered as in `PlayerKey`.

namespace grandstand::football {

constexpr TeamSide sideOf(int player) {
    return player < playersPerSide ? TeamSide::Home : TeamSide::Away;
}

constexpr int keeperOf(TeamSide team) {
    return team == TeamSide::Home ? 0 : playersPerSide;
}

constexpr bool isKeeper(int player) {
    return player % playersPerSide == 0;
}

/// What the sides arrange themselves round.
struct Situation {
    glm::vec2 ball{0};
    TeamSide possession = TeamSide::Home;
    /// The restart that they are waiting for, if any.
    std::optional<EventKind> setPiece;
};

glm::vec2 formationPlace(const PitchAndPeriod& pitch, int player, const Situation& situation);

/// The player's place in the huddle after a goal that went in at `ball`.
glm::vec2 celebrationPlace(const PitchAndPeriod& pitch, int player, glm::vec2 ball);

} // namespace grandstand::football
