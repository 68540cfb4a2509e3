#include "core/project/items/Crowd.h"

#include "core/project/schema/SchemaBuilder.h"
#include "core/runtime/pack/PackLimits.h"

namespace grandstand {

double Address::weightOf(const Id& pose) const {
    const auto found = weights.find(pose);
    return found == weights.end() ? 0 : found->second;
}

void Address::setWeight(const Id& pose, double weight) {
    if (weight == 0) {
        weights.erase(pose);
    } else {
        weights[pose] = weight;
    }
}

double Address::totalWeight() const {
    double total = 0;
    for (const auto& [pose, weight] : weights) {
        total += weight;
    }
    return total;
}

std::vector<Parameter> weightParameters(const List<Pose>& poses) {
    std::vector<Parameter> parameters;
    // The functions keep the pose alive, which the key and the label point into.
    for (const Shared<Item>& pose : poses.items()) {
        parameters.push_back(
            {.key = pose->id,
             .label = pose->name,
             .help = "How often this pose shows, against the other weights.",
             .range = {0, 100},
             .section = "Weights",
             .get = [pose](const Item& item) -> Value { return static_cast<const Address&>(item).weightOf(pose->id); },
             .set =
                 [pose](Item& item, const Value& value) {
                     static_cast<Address&>(item).setWeight(pose->id, std::get<double>(value));
                 }});
    }
    return parameters;
}

template <>
const Schema& schemaOf<Team>() {
    static const Schema schema = SchemaBuilder<Team>("team")
                                     .named()
                                     .color("primary", "First colour", &Team::primary,
                                            "Shirts and most of each scarf. A game can change it without a new export.")
                                     .color("secondary", "Second colour", &Team::secondary, "Stripes, trim and shorts.")
                                     .build();
    return schema;
}

template <>
const Schema& schemaOf<Region>() {
    static const Schema schema =
        SchemaBuilder<Region>("region")
            .named()
            .choice("side", "Follows side", &Region::side, teamSideNames,
                    "These seats support whichever team plays at home, or away. With no side or team they are neutral.")
            .only([](const Region& region) { return region.team.empty(); })
            .reference("team", "Own team", &Region::team, "teams", "None",
                       "Keeps these seats to one team. They react as neutrals when it does not play.")
            .number("passion", "Passion", &Region::passion, "", unitRange,
                    "Scales their reactions, and how many wear the colours.")
            .choice("stance", "Stance", &Region::stance, std::span(stanceNames).first(3),
                    "Whether they watch from chairs, on their feet, or seated on the ground.")
            .number("occupancy", "Occupancy", &Region::occupancy, "", unitRange,
                    "The share of seats taken at kick-off.")
            .color("color", "Paint colour", &Region::color, "How the plan shows this region. Games never see it.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Mode>() {
    static const Schema schema =
        SchemaBuilder<Mode>("mode")
            .named()
            .number("amplitude", "Amplitude", &Mode::amplitude, "m", {0, 1.5},
                    "A: how far heads move either side of the centre.")
            .number("period", "Period", &Mode::period, "s", {0.05, 120}, "T: the time of one cycle.")
            .number("center", "Centre", &Mode::center, "m", {0, 3.5},
                    "L: the mean height of the head line over the tread.")
            .number("duration", "Duration", &Mode::duration, "s", {0, 600},
                    "How long the mode lasts once a rule starts it.")
            .number("spread", "Spread", &Mode::spread, "", unitRange,
                    "How much people's own amplitudes and periods differ.")
            .number("sync", "Sync", &Mode::sync, "", unitRange, "Pulls people into step: 1 is all together.")
            .choice("shape", "Shape", &Mode::shape, shapeNames, "The curve of one cycle. Noise never repeats.")
            .number("priority", "Priority", &Mode::priority, "", {0, 1000},
                    "Of the rules that answer an event, and of modes that overlap in time, the highest wins.")
            .number("blend", "Blend", &Mode::blend, "s", {0, 10}, "How long a person takes to move into this mode.")
            .flag("cards", "Cards", &Mode::cards,
                  "Raises the card display. Spectators who have no card take no notice of such a mode.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Address>() {
    static const Schema schema =
        SchemaBuilder<Address>("address")
            .qualifier("texture ")
            .notAddable()
            .reference("mode", "Mode", &Address::mode, "modes", "", "The mode that shows these poses.")
            .choice("density", "Density", &Address::density, densityNames,
                    "Sparse applies in a thin crowd. Without it, full does.")
            .choice("playback", "Playback", &Address::playback, playbackNames,
                    "Whether each billboard holds one pose while the mode lasts, or cycles through them.")
            .number("rate", "Cycle rate", &Address::rate, "Hz", {0.01, 30}, "Poses a second, when cycling.")
            .number("frameRate", "Frame rate", &Address::frameRate, "Hz", {0, 60},
                    "Frames a second, in poses that move.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Rule>() {
    static const Schema schema =
        SchemaBuilder<Rule>("rule")
            .add(eventParameter<Rule>("What happens in the match."))
            .choice("relation", "Relation", &Rule::relation, relationNames,
                    "For: the region's team acts or scores. Against: its opponent does. Neutral: it has no side in the "
                    "event.")
            .reference("mode", "Mode", &Rule::mode, "modes", "", "The mode that the region then enters.")
            .number("minimumPassion", "Minimum passion", &Rule::minimumPassion, "", unitRange,
                    "Calmer regions ignore the rule.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<GazeZone>() {
    static const Schema schema =
        SchemaBuilder<GazeZone>("gaze zone")
            .named()
            .number("center", "Centre", &GazeZone::center, "m", worldRange,
                    "The middle of the zone from the centre spot, along the field and across it.")
            .number("size", "Size", &GazeZone::size, "m", {0.1, 1000}, "Along the field and across it.")
            .number("point", "Gaze point", &GazeZone::point, "m", worldRange,
                    "Where the crowd faces while the ball is in the zone, also from the centre spot.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<CrowdSettings>() {
    using S = CrowdSettings;
    const auto detail = [](auto member) {
        return [member](auto& settings) -> auto& { return settings.characterDetail.*member; };
    };
    const auto setsDetail = [](const S& settings) { return !settings.fitsCharacterMemory; };
    static const Schema schema =
        SchemaBuilder<S>("crowd")
            .section("Billboards")
            .number("benchSize", "Bench size", &S::benchSize, "seats", {1, 24},
                    "How many seats share one quad. 1 draws everybody alone.")
            .flag("benchMovesAsOne", "Bench moves as one", &S::benchMovesAsOne,
                  "Gives a whole bench one height, for the simplest shaders.")
            .number("spriteWidth", "Sprite detail", &S::spriteWidth, "px/m", {48, 192},
                    "Texels a metre of flat art, rounded to a multiple of 48.")
            .number("seed", "Seed", &S::seed, "", {0, 999999}, "Shuffles who sits where.")
            .flag("onlyOwnPeople", "Hide built-in people", &S::onlyOwnPeople,
                  "Seats none of the built-in figures, whatever their shares.")
            .number("shadeDepth", "Shade depth", &S::shadeDepth, "", unitRange,
                    "How dark a seat that sees no sky becomes.")
            .section("Characters' sprites")
            .number("characterMemory", "Memory budget", &S::characterMemory, "MB", {4, 1024},
                    "The texture memory that the sprites of all rigged characters may take.")
            .flag("fitsCharacterMemory", "Fit the budget", &S::fitsCharacterMemory,
                  "Bakes the most detail that fits the budget. Turn it off to set the detail yourself.")
            .number("characterTexels", "Size", detail(&CharacterDetail::texelsPerMetre), "px/m", {12, 192},
                    "Texels a metre. People who look larger than this on the screen are drawn as meshes.")
            .only(setsDetail)
            .number("characterYaws", "Yaws", detail(&CharacterDetail::yaws), "", {2, 32},
                    "From how many sides each character is baked.")
            .only(setsDetail)
            .number("characterElevations", "Elevations", detail(&CharacterDetail::elevations), "", {1, 4},
                    "From how many heights each character is baked, from level to overhead.")
            .only(setsDetail)
            .number("characterFrames", "Frames", detail(&CharacterDetail::frames), "", {1, 32},
                    "The most frames of a clip, as seen from the level.")
            .only(setsDetail)
            .number("characterRaisedFrames", "Frames from above", detail(&CharacterDetail::raisedFrames), "", {1, 32},
                    "The most frames of a clip, as seen from the other elevations.")
            .only(setsDetail)
            .number("characterStances", "Stances", detail(&CharacterDetail::stances), "", {1, 4},
                    "1 bakes people standing, 2 adds them seated, 3 half risen, and 4 slumped.")
            .only(setsDetail)
            .choice("characterMirroring", "Mirror views", detail(&CharacterDetail::mirroring), viewMirroringNames,
                    "Shows the left side in place of the right, which saves memory and swaps the hands.")
            .only(setsDetail)
            .section("Motion")
            .reference("restMode", "Resting mode", &S::restMode, "modes", "First mode",
                       "The mode when nothing else applies.")
            .number("tableSize", "Table size m", &S::tableSize, "", {1, maxTableSize},
                    "How many heights each mode's table holds.")
            .number("stride", "Stride s", &S::stride, "", {1, 1000},
                    "The step through the table from one unit to the next. It must share no factor with m.")
            .number("personalDelay", "Personal delay", &S::personalDelay, "s", {0, 5},
                    "The longest that a person waits before changing mode.")
            .number("standingHeight", "Standing height", &S::standingHeight, "m", {0, 3.5},
                    "The resting height in regions that stand.")
            .section("Wave")
            .reference("waveMode", "Mode", &S::waveMode, "modes", "No wave", "The mode that travels round the ground.")
            .choice("waveKind", "Kind", &S::waveKind, waveKindNames,
                    "A pulse is one narrow crest. A ring moves whole wave groups, once round in the mode's period.")
            .flag("waveClockwise", "Clockwise", &S::waveClockwise, "The direction seen from above.")
            .number("waveSpeed", "Speed", &S::waveSpeed, "m/s", {0.5, 100}, "Of a pulse, along the front row.")
            .number("waveWidth", "Width", &S::waveWidth, "m", {1, 200}, "Of a pulse, at half its height.")
            .number("waveInterval", "Interval", &S::waveInterval, "s", {0, 7200},
                    "Adds a wave event this often. 0 leaves waves to the match's events.")
            .reference("waveTeam", "Only fans of", &S::waveTeam, "teams", "Everybody",
                       "Confines waves to one team's seats.")
            .section("Attendance")
            .number("leavingMargin", "Leaving margin", &S::leavingMargin, "goals", {1, 100},
                    "A side that trails by this much thins out.")
            .number("leavingShare", "Share leaving", &S::leavingShare, "", unitRange,
                    "Who go at that margin, and again at each further goal.")
            .number("arrivingShare", "Share arriving", &S::arrivingShare, "", unitRange,
                    "How much a close game or a lead adds to the occupancy.")
            .number("attendanceRate", "Rate", &S::attendanceRate, "/min", {0, 60},
                    "The share of seats that can fill or empty in a minute.")
            .number("sparseBelow", "Sparse below", &S::sparseBelow, "", unitRange,
                    "A region less full than this uses the sparse addresses.")
            .section("Gaze")
            .choice("gazeTarget", "Target", &S::gazeTarget, gazeTargetNames, "What the billboards turn to face.")
            .choice("restDirection", "Rest direction", &S::restDirection, restDirectionNames,
                    "The row's normal, or towards the field's centre.")
            .number("turnLimit", "Turn limit", &S::turnLimit, "°", {0, 180},
                    "The furthest that a billboard turns from rest.")
            .number("gazeSmoothing", "Smoothing", &S::gazeSmoothing, "s", {0, 10},
                    "The time over which the target is averaged.")
            .flag("blockSharesYaw", "Block shares yaw", &S::blockSharesYaw,
                  "A whole block turns as its front billboard does.")
            .number("guardAngle", "Edge-on guard", &S::guardAngle, "°", {0, 45},
                    "Billboards turn to stay at least this far from edge-on.")
            .build();
    return schema;
}

} // namespace grandstand
