#pragma once

#include "core/project/schema/Schema.h"

#include <array>

namespace grandstand {

enum class DisplaySource { Text, Picture, Nothing };
inline constexpr std::array<std::string_view, 3> displaySourceNames{"text", "image", "no cards"};

enum class Fit { Whole, Cover, Stretch };
inline constexpr std::array<std::string_view, 3> fitNames{"whole", "cover", "stretch"};

/// What the cards of some blocks were made from, kept so that the artist can change it. The cards themselves are paint.
struct CardDisplay : Item {
    DisplaySource source = DisplaySource::Text;
    std::string text = "COME ON";
    Color color{255};
    std::string file;
    bool filled = true;
    Color background = rgb(0x1b2a5c);
    Fit fit = Fit::Whole;
    double size = 90;
    double right = 0;
    double up = 0;
};

template <>
const Schema& schemaOf<CardDisplay>();

} // namespace grandstand
