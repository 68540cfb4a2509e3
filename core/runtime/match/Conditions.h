#pragma once

#include "core/base/Color.h"
#include "core/runtime/match/Match.h"

#include <array>
#include <vector>

namespace grandstand {

enum class Season { Spring, Summer, Autumn, Winter };
inline constexpr std::array<std::string_view, 4> seasonNames{"spring", "summer", "autumn", "winter"};

enum class Weather { Clear, Overcast, Rain };
inline constexpr std::array<std::string_view, 3> weatherNames{"clear", "overcast", "rain"};

struct Kit {
    Color primary = rgb(0xc8202f);
    Color secondary = rgb(0xffffff);
};

/// What a game may change from one frame to the next without a new pack.
struct Conditions {
    /// One for each of the pack's teams.
    std::vector<Kit> kits;
    /// Which of those teams play, or -1.
    int homeTeam = -1;
    int awayTeam = -1;
    /// Scales every region's occupancy.
    double attendance = 1;
    double hour = 15;
    Season season = Season::Summer;
    Weather weather = Weather::Clear;
    double windStrength = 0.3;
    /// The yaw, in degrees, that the wind blows towards.
    double windDirection = 60;
    /// How much of the wind comes in gusts, from 0 to 1.
    double windGusts = 0.4;
    /// Under a roof, the lamps give all the light and no weather gets in.
    bool indoors = false;

    /// The side that `team` is, or `None` for a team that does not play.
    TeamSide sideOf(int team) const {
        return team < 0           ? TeamSide::None
               : team == homeTeam ? TeamSide::Home
               : team == awayTeam ? TeamSide::Away
                                  : TeamSide::None;
    }
    /// Plain light and dark for a side that has no team.
    Kit kitOf(TeamSide side) const;
};

} // namespace grandstand
