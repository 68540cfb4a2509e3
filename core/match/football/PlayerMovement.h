#pragma once

#include "core/match/football/PlayerAssignment.h"

namespace grandstand::football {

/// Moves everybody through a half. `keys` is the whole match's, and is written from the half's kick-off to its end.
void runPlayers(const Play& play, const LineUp& cast, std::span<PlayerKey> keys);

} // namespace grandstand::football
