#pragma once

#include "core/match/football/PlayerAssignment.h"

namespace grandstand::football {

/// Moves everybody through a half. `keys` is the whole match's, and is written from the half's kick-off to its end.
void runPlayers(const PlayState& play, const LineUp& lineUp, std::span<PlayerKey> keys);

} // namespace grandstand::football
