#pragma once

#include "core/match/football/PitchAndPeriod.h"

#include <optional>

namespace grandstand::football {

/// What a random number is drawn for.
enum class RandomPurpose { Action, Outcome, Length, Along, Across, Height, Pace, Pause, Loft, Shoot, Foul, Wide };

enum class Role { Outfield, Keeper };

/// One player's time on the ball. Which player is decided once the whole half is known.
struct BallPossession {
    double from = 0;
    double to = 0;
    TeamSide team = TeamSide::Home;
    Role role = Role::Outfield;
    /// The restart that it begins with, if any.
    std::optional<EventKind> setPiece;
};

/// A goal kick has no event of its own, and is recorded as the keeper's pass.
inline constexpr EventKind goalKick = EventKind::Pass;

/// How a stoppage is going to end.
struct Restart {
    EventKind kind = EventKind::KickOff;
    TeamSide team = TeamSide::Home;
    glm::vec2 place{0};
    /// When it is taken unless the script needs it sooner.
    double due = 0;
};

/// One half, as far as it has been played.
struct PlayState {
    /// Begins with `team` standing over the ball on the centre spot.
    PlayState(const PitchAndPeriod& field, int matchSeed, double kickOff, TeamSide team);

    PitchAndPeriod pitch;
    int seed;
    double now;
    std::vector<MatchEvent> events;
    /// The attacks that announce scripted chances. Unlike those in `events`, they are never thinned out.
    std::vector<MatchEvent> buildUps;
    std::vector<BallKey> keys;
    std::vector<BallPossession> possessions;
    /// Set during a stoppage.
    std::optional<Restart> restart;
    /// When the side in possession won the ball or restarted play.
    double possessionSince;
    int shots = 0;

    glm::vec2 ball() const { return inPlan(keys.back().position); }
    TeamSide possession() const { return possessions.back().team; }
    /// The restart that the player on the ball is about to take, if any.
    std::optional<EventKind> setPiece() const { return restart ? std::nullopt : possessions.back().setPiece; }

    /// Uniform in [low, high). A purpose gives the same draw until the ball next moves.
    float roll(RandomPurpose purpose, float low = 0, float high = 1) const;

    /// Records an event here and now.
    void emit(EventKind kind, TeamSide team);

    /// Advances the clock to `arrival`, or leaves it where that has passed.
    void moveBall(glm::vec3 to, double arrival, float arc = 0);

    /// A new player has the ball, here and now.
    void takeBall(TeamSide team, Role role = Role::Outfield);

    /// The player on the ball takes it along.
    void runWithBall(glm::vec2 to, double arrival);

    void stop(EventKind kind, TeamSide team, glm::vec2 place, double pause);
};

} // namespace grandstand::football
