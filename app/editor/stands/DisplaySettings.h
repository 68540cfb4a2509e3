#pragma once

#include "core/edit/CardDisplay.h"

namespace grandstand {

enum class DisplaySource { Text, Picture, Nothing };

/// When the cards go up. `Rules` leaves that to the rules table.
enum class Cue { KickOff, Goal, PeriodEnd, Rules };

/// What the card display dialog asks for.
struct DisplaySettings : Item {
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
    Cue cue = Cue::KickOff;
    double duration = 15;

    DisplayPlacement placement() const;
};

template <>
const Schema& schemaOf<DisplaySettings>();

std::optional<EventKind> eventOf(Cue cue);
Cue cueFor(std::optional<EventKind> event);

/// One line of heavy type on a clear ground, cropped to its ink. Empty where there is none.
Image lettering(const std::string& text, Color color);

} // namespace grandstand
