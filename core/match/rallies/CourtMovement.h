#pragma once

#include "core/match/rallies/SportRallies.h"

namespace grandstand::games {

/// From `time` on, `attackers` have the ball on `court`.
struct Possession {
    double time = 0;
    Court court;
    Party attackers = Party::Home;
};

/// A player who has to be at the ball.
struct Duty {
    double time = 0;
    /// As in `PlayerKey`.
    int player = 0;
    glm::vec2 place{0};
};

/// Moves everybody between their posts and their duties. Each list is in order of time, and only `duties` may be empty.
std::vector<PlayerKey> footworkOf(std::span<const BallKey> ball, std::span<const Possession> possessions,
                                  std::span<const Duty> duties);

} // namespace grandstand::games
