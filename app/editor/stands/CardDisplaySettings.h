#pragma once

#include "core/edit/stands/CardDisplayProjection.h"

namespace grandstand {

/// When the cards go up. `Rules` leaves that to the rules table.
enum class Cue { KickOff, Goal, PeriodEnd, Rules };

/// What the card display dialog asks for.
struct CardDisplaySettings : CardDisplay {
    Cue cue = Cue::KickOff;
    double duration = 15;

    DisplayPlacement placement() const;
};

template <>
const Schema& schemaOf<CardDisplaySettings>();

std::optional<EventKind> eventOf(Cue cue);
Cue cueFor(std::optional<EventKind> event);

/// One line of heavy type on a clear ground, cropped to its ink. Empty where there is none.
Image lettering(const std::string& text, Color color);

} // namespace grandstand
