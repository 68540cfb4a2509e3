#pragma once

#include "core/project/Project.h"

#include <array>
#include <string_view>

namespace grandstand {

enum class BowlShape { Rectangle, Rounded, Oval };
inline constexpr std::array<std::string_view, 3> bowlShapeNames{"rectangle", "rounded", "oval"};

enum class Corners { Closed, Open };
inline constexpr std::array<std::string_view, 2> cornerNames{"closed", "open"};

enum class Roofs { All, Sides, None };
inline constexpr std::array<std::string_view, 3> roofNames{"all round", "sides", "none"};

/// What the bowl generator is asked for. Its id seeds the ids of all that it builds.
struct BowlSettings : Item {
    BowlShape shape = BowlShape::Rounded;
    int tiers = 2;
    Corners corners = Corners::Closed;
    Roofs roofs = Roofs::All;
    int lowerRows = 24;
    int middleRows = 10;
    int upperRows = 24;
    double runOff = 10;
    double rowDepth = 0.8;
    /// In millimetres.
    int cValue = 90;
    bool entrances = true;
    Color seatColor = rgb(0x9c2a32);
    Id region;
    Id visitors;
    bool replaces = true;
};

template <>
const Schema& schemaOf<BowlSettings>();

} // namespace grandstand
