#include "core/project/items/Scenario.h"

#include "core/project/Limits.h"
#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {
namespace {

/// Such as "goal, home, 12:05".
std::string eventTitle(const Path& path) {
    const auto text = [&](std::string_view key) { return textOf(path, *schemaOf<ScriptedEvent>().parameter(key)); };
    const auto seconds = static_cast<int>(path.back().as<ScriptedEvent>()->time);
    return text("event") + ", " + text("team") + ", " + std::to_string(seconds / 60) +
           (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

} // namespace

template <>
const Schema& schemaOf<ScriptedEvent>() {
    using E = ScriptedEvent;
    constexpr Range nearField{-200, 200};
    const auto isPlaced = [](const E& event) { return event.placed; };
    const auto flies = [](const E& event) { return event.placed && event.flight > 0; };
    static const Schema schema =
        SchemaBuilder<ScriptedEvent>("event")
            .title(eventTitle)
            .add(eventParameter<E>("What happens. The match plays towards it."))
            .choice("team", "Side", &ScriptedEvent::team, teamSideNames, "Who acts or, for a goal, whom it counts for.")
            .number("time", "Time", &ScriptedEvent::time, "s", {0, longestMatch},
                    "From the first kick-off. Type seconds, or minutes:seconds.")
            .flag("hasPlace", "Has a place", &E::hasPlace,
                  "A wave that it sets off starts at the seats nearest to the place.")
            .number("place", "Place", &E::place, "m", worldRange,
                    "From the centre spot, along the field and across it.")
            .only([](const E& event) { return event.hasPlace; })
            .section("In a replayed log")
            .number("period", "Period", &E::period, "", {0, 255}, "0 leaves it to the events before.")
            .flag("placed", "Ball placed", &E::placed, "Whether X and Z say where the ball is.")
            .number("x", "X", &E::x, "m", nearField, "From the centre, along the field.")
            .only(isPlaced)
            .number("z", "Z", &E::z, "m", nearField, "From the centre, across the field.")
            .only(isPlaced)
            .number("flight", "Flight", &E::flight, "s", {0, 60}, "How long the ball then travels. 0 is not known.")
            .only(isPlaced)
            .number("toX", "To X", &E::toX, "m", nearField, "Where that flight ends.")
            .only(flies)
            .number("toZ", "To Z", &E::toZ, "m", nearField, "Where that flight ends.")
            .only(flies)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Scenario>() {
    using S = Scenario;
    const auto isSimulated = [](const S& scenario) { return !scenario.replay; };
    const auto hasKits = [](const S& scenario) { return scenario.ownKits; };
    const auto colorOf = [](Kit S::* kit, Color Kit::* color) {
        return [=](auto& scenario) -> auto& { return scenario.*kit.*color; };
    };
    static const Schema schema =
        SchemaBuilder<S>("scenario")
            .named()
            .reference("homeTeam", "Home team", &S::homeTeam, "teams", "None",
                       "Regions that follow the home side support it, and wear its colours.")
            .reference("awayTeam", "Away team", &S::awayTeam, "teams", "None",
                       "Regions that follow the away side support it, and wear its colours.")
            .number("attendance", "Attendance", &S::attendance, "", unitRange, "Scales every region's occupancy.")
            .section("Light and air")
            .number("hour", "Time of day", &S::hour, "h", {0, 24},
                    "Such as 19.5 or 19:30. Floodlights take over after sunset.")
            .flag("viewerClock", "Viewer's clock", &S::viewerClock,
                  "The editor and games take the time of day from their own clock.")
            .choice("season", "Season", &S::season, seasonNames, "Sets the length of the day, and tints the crowd.")
            .choice("weather", "Weather", &S::weather, weatherNames, "Cloud dims and cools the light.")
            .number("windStrength", "Wind", &S::windStrength, "", unitRange, "From still air to a gale.")
            .number("windDirection", "Wind direction", &S::windDirection, "°", yawRange,
                    "The yaw that it blows towards, counted from the field's heading.")
            .number("windGusts", "Gusts", &S::windGusts, "", unitRange,
                    "How much the wind rises and falls as gusts cross the ground.")
            .section("Play")
            .flag("replay", "Replay a log", &S::replay, "The events are the whole match, and nothing else happens.")
            .number("seed", "Seed", &S::seed, "", {0, 2147483647}, "Each seed plays another match.")
            .only(isSimulated)
            .flag("chanceGoals", "Unscripted goals", &S::chanceGoals, "Off, the scripted goals are the whole score.")
            .only(isSimulated)
            .number("homeStrength", "Home strength", &S::homeStrength, "", unitRange,
                    "The stronger side keeps the ball longer, and scores more.")
            .only(isSimulated)
            .number("awayStrength", "Away strength", &S::awayStrength, "", unitRange,
                    "The stronger side keeps the ball longer, and scores more.")
            .only(isSimulated)
            .section("Kits")
            .flag("ownKits", "Other kits", &S::ownKits, "Players and fans wear these colours in place of their teams'.")
            .color("homePrimary", "Home shirt", colorOf(&S::homeKit, &Kit::primary), "Shirts and scarves.")
            .only(hasKits)
            .color("homeSecondary", "Home trim", colorOf(&S::homeKit, &Kit::secondary), "Shorts and stripes.")
            .only(hasKits)
            .color("awayPrimary", "Away shirt", colorOf(&S::awayKit, &Kit::primary), "Shirts and scarves.")
            .only(hasKits)
            .color("awaySecondary", "Away trim", colorOf(&S::awayKit, &Kit::secondary), "Shorts and stripes.")
            .only(hasKits)
            .list("events", "Events", &S::events, maxScenarioEvents)
            .build();
    return schema;
}

} // namespace grandstand
