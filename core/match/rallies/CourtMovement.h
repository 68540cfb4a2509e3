#pragma once

#include "core/match/rallies/PlayBySport.h"

namespace grandstand::rallies {

/// From `time` on, `attackers` have the ball on `court`.
struct Possession {
    double time = 0;
    Court court;
    TeamSide attackers = TeamSide::Home;
};

/// A player who has to be at the ball.
struct RequiredPosition {
    double time = 0;
    /// As in `PlayerKey`.
    int player = 0;
    glm::vec2 place{0};
};

/// Moves everybody between their waiting places and the ball. Each list is in order of time, and only
/// `requiredPositions` may be empty.
std::vector<PlayerKey> movePlayers(std::span<const BallKey> ball, std::span<const Possession> possessions,
                                   std::span<const RequiredPosition> requiredPositions);

} // namespace grandstand::rallies
