#pragma once

#include "core/match/football/PlayState.h"

namespace grandstand::football {

/// The ball's and the players' keys of a whole match.
struct Tracks {
    explicit Tracks(double seconds);

    /// Periods come in order of time.
    void add(const PlayState& period);

    std::vector<BallKey> ball;
    std::vector<PlayerKey> players;
};

} // namespace grandstand::football
