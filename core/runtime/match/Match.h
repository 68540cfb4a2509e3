#pragma once

#include "core/base/Math.h"
#include "core/base/SharedRecords.h"

#include <glm/ext/vector_int2_sized.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

// Every place of a match is in field space, and every height is above the field's level.

namespace grandstand {

/// An index into a pack's events. These come first in every pack, and those that an artist adds follow them.
enum class EventKind : std::uint8_t {
    KickOff,
    Pass,
    Turnover,
    Attack,
    Shot,
    Save,
    Miss,
    Goal,
    ThrowIn,
    Corner,
    FreeKick,
    Penalty,
    Out,
    PeriodEnd,
    Wave,
    Lull,
    Point,
    Beat
};
inline constexpr std::array<std::string_view, 18> eventNames{
    "kick-off", "pass",      "turnover", "attack", "shot",       "save", "miss", "goal",  "throw-in",
    "corner",   "free-kick", "penalty",  "out",    "period-end", "wave", "lull", "point", "beat"};

inline constexpr int maxEvents = 256;

/// Whether it is there for the crowd alone, and leaves the play as it is.
constexpr bool isAtmosphere(EventKind kind) {
    return kind == EventKind::Attack || kind == EventKind::Wave || kind == EventKind::Lull || kind >= EventKind::Beat;
}

/// One of the two sides in a match.
enum class TeamSide : std::uint8_t { Home, Away, None };
inline constexpr std::array<std::string_view, 3> teamSideNames{"home", "away", "none"};

constexpr TeamSide opponentOf(TeamSide side) {
    return side == TeamSide::None ? side : static_cast<TeamSide>(1 - static_cast<int>(side));
}

struct MatchEvent {
    static constexpr std::string_view layout = "time:f64 place:f32x2 kind:u8 team:u8 period:u8 placed:u8 unused:u8x4";

    double time = 0;
    glm::vec2 place{0};
    EventKind kind = EventKind::Pass;
    /// The side that acts or, for a goal, that it counts for.
    TeamSide team = TeamSide::None;
    std::uint8_t period = 1;
    /// 1 where the crowd heeds `place`: a wave then starts at the seats nearest to it.
    std::uint8_t placed = 0;
    std::array<std::uint8_t, 4> unused{};
};
static_assert(sizeof(MatchEvent) == 24);

/// Whether it counts towards the score.
constexpr bool isGoal(const MatchEvent& event) {
    return event.kind == EventKind::Goal && event.team != TeamSide::None;
}

/// The ball moves evenly from each key to the next.
struct BallKey {
    static constexpr std::string_view layout = "time:f32 position:f32x3 carrier:f32x2 arc:f32 inPlay:u32";

    float time = 0;
    glm::vec3 position{0};
    /// Where the player is who has the ball, or who is about to get it.
    glm::vec2 carrier{0};
    /// How far the ball rises above the straight line on its way to the next key.
    float arc = 0;
    std::uint32_t inPlay = 1;
};
static_assert(sizeof(BallKey) == 32);

inline constexpr int playersPerSide = 11;
inline constexpr int playerCount = 2 * playersPerSide;
inline constexpr double playerKeySeconds = 0.5;

/// Where everybody stands, in centimetres: the home side first, and each side's keeper first.
struct PlayerKey {
    static constexpr std::string_view layout = "centimetres:i16x2x22";

    std::array<glm::i16vec2, playerCount> centimetres{};
};

/// What the scoreboard shows from `time` on.
struct ScoreKey {
    static constexpr std::string_view layout = "time:f32 score:u16x2";

    float time = 0;
    std::array<std::uint16_t, 2> score{};
};
static_assert(sizeof(ScoreKey) == 8);

/// The timestamped inputs that a crowd reacts to. Each list is in order of time.
struct MatchInputs {
    std::span<const MatchEvent> events;
    /// The goals among `events` again, so that the score costs no search through a whole match.
    std::span<const MatchEvent> goals;
    std::span<const BallKey> ball;
};

/// A match played in advance.
struct MatchRecording {
    Records<MatchEvent> events;
    Records<BallKey> ball;
    Records<PlayerKey> players;

    /// Empty where the score is the count of goals.
    Records<ScoreKey> scores;

    double duration() const;
    /// The home and the away side's.
    std::array<int, 2> scoreAt(double time) const;
};

std::vector<MatchEvent> goalsAmong(std::span<const MatchEvent> events);

/// The home and the away side's goals so far.
std::array<int, 2> scoreAt(std::span<const MatchEvent> goals, double time);

/// The ball between its keys. With no keys it lies on the centre spot, out of play.
BallKey ballAt(std::span<const BallKey> keys, double time);

/// In metres. `keys` must not be empty.
glm::vec2 playerAt(std::span<const PlayerKey> keys, int player, double time);

} // namespace grandstand
