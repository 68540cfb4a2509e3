#pragma once

#include "core/base/Color.h"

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
};

/// The light of some conditions. Colours are linear.
struct Lighting {
    /// Towards the sun or, at night, the floodlights.
    glm::vec3 sunDirection{0, 1, 0};
    glm::vec3 sunColor{1};
    glm::vec3 ambient{1};
    glm::vec3 zenith{1};
    glm::vec3 horizon{1};
    /// Multiplies every spectator.
    glm::vec3 crowdTint{1};
};

Lighting lightingOf(const Conditions& conditions);

} // namespace grandstand
