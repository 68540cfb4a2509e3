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
    constexpr std::array<SportLook, sportNames.size()> looks{{
        {.players = {11, 11}, .ballRadius = 0.17F},                           // Football
        {.players = {5, 5}, .ballRadius = 0.14F, .ballColor = rgb(0xe2701f)}, // Basketball
        {.players = {6, 6}, .ballRadius = 0.13F, .ballColor = rgb(0xffe14a)}, // Volleyball
        {.players = {1, 1}, .ballRadius = 0.07F, .ballColor = rgb(0xe4f542)}, // Tennis
        {.players = {9, 9}, .ballRadius = 0.14F},                             // Baseball
        {.players = {1, 1}, .deck = 1.1F},                                    // Ring
        {.players = {4, 0}, .deck = 1.4F},                                    // Stage
    }};
    return looks[static_cast<std::size_t>(sport)];
}

} // namespace grandstand
