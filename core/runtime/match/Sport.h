#pragma once

#include "core/base/Color.h"

#include <array>

namespace grandstand {

/// What is played on the field.
enum class Sport { Football, Basketball, Volleyball, Tennis, Baseball, Ring, Stage };
inline constexpr std::array<std::string_view, 7> sportNames{"football", "basketball", "volleyball", "tennis",
                                                            "baseball", "ring",       "stage"};

/// What a game needs to know of a sport to draw its tracks.
struct SportLook {
    /// How many of the home and of the away side's tracks are in use.
    std::array<int, 2> players{};
    /// How far over the field's level they stand.
    float deck = 0;
    /// Larger than life, or it is lost from the main camera. 0 where the ball's track only marks the action.
    float ballRadius = 0;
    Color ballColor{255};
};

constexpr SportLook lookOf(Sport sport) {
    constexpr std::array<SportLook, sportNames.size()> looks{{{{11, 11}, 0, 0.17F},
                                                              {{5, 5}, 0, 0.14F, rgb(0xe2701f)},
                                                              {{6, 6}, 0, 0.13F, rgb(0xffe14a)},
                                                              {{1, 1}, 0, 0.07F, rgb(0xe4f542)},
                                                              {{9, 9}, 0, 0.14F},
                                                              {{1, 1}, 1.1F},
                                                              {{4, 0}, 1.4F}}};
    return looks[static_cast<std::size_t>(sport)];
}

} // namespace grandstand
