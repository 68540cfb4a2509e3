#include "core/runtime/match/Conditions.h"

namespace grandstand {

Kit Conditions::kitOf(TeamSide side) const {
    const int team = side == TeamSide::Home ? homeTeam : awayTeam;
    return team >= 0 ? kits[team] : Kit{rgb(side == TeamSide::Home ? 0xf0f0f0 : 0x282828), rgb(0x505050)};
}

} // namespace grandstand
