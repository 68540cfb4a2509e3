#pragma once

#include "core/project/items/CustomEvent.h"
#include "core/project/schema/Schema.h"
#include "core/runtime/match/Conditions.h"

namespace grandstand {

/// The latest time of an event, in seconds.
inline constexpr double longestMatch = 21600;

/// Something that the simulated match must do or, in a replayed log, that happened.
struct ScriptedEvent : Item {
    double time = 60;
    EventReference event = EventKind::Goal;
    TeamSide team = TeamSide::Home;
    /// 0 leaves it to the events before.
    int period = 0;
    /// Whether `x` and `z` say where the ball is.
    bool placed = false;
    double x = 0;
    double z = 0;
    /// How long the ball then takes to `toX` and `toZ`, or 0 where that is not known.
    double flight = 0;
    double toX = 0;
    double toZ = 0;
    /// Whether the crowd is told of `place`, which is in field space and leaves the ball alone.
    bool hasPlace = false;
    glm::dvec2 place{0};
};

struct Scenario : Item {
    int seed = 1;
    Id homeTeam;
    Id awayTeam;
    bool chanceGoals = true;
    double attendance = 1;
    double hour = 15;
    bool viewerClock = false;
    Season season = Season::Summer;
    Weather weather = Weather::Clear;
    double windStrength = 0.35;
    double windDirection = 60;
    List<ScriptedEvent> events;
    double windGusts = 0.4;
    /// The events are the whole match, and nothing is simulated but the way of the ball and the players.
    bool replay = false;
    double homeStrength = 0.5;
    double awayStrength = 0.5;
    /// Whether the two kits replace the teams' own.
    bool ownKits = false;
    Kit homeKit;
    Kit awayKit{rgb(0xf2f2f2), rgb(0x1c1c20)};
};

template <>
const Schema& schemaOf<ScriptedEvent>();
template <>
const Schema& schemaOf<Scenario>();

} // namespace grandstand
