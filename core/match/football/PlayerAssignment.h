#pragma once

#include "core/match/football/PlayState.h"

namespace grandstand::football {

/// The speed that a player can be relied on for, in metres a second.
inline constexpr float sprintSpeed = 8.5F;

/// Where a player has to be at one of the match's `PlayerKey`s.
struct RequiredPosition {
    int key = 0;
    glm::vec2 place{0};
};

/// Who does what in a half.
struct LineUp {
    /// The player of each possession.
    std::vector<int> players;
    /// Each player's, in order of time. The first is for the half's kick-off.
    std::array<std::vector<RequiredPosition>, playerCount> requiredPositions;
};

/// Gives each possession to the player who is best placed for it among those who can get there in time.
LineUp assignPlayers(const PlayState& play);

/// The last `PlayerKey` that is not after `time`.
inline int keyBefore(double time) {
    return static_cast<int>(time / playerKeySeconds);
}

} // namespace grandstand::football
