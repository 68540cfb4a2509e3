#include "core/match/football/BallActions.h"

namespace grandstand::football {
namespace {

/// The rest go over the bar.
constexpr float wideShareOfMisses = 0.6F;
constexpr float savedShareOfFailures = 0.45F;
/// In metres a second.
constexpr double passSpeed = 18.0;

/// How far a ball that is in the air for this long rises above the straight line.
float flightArc(double seconds) {
    constexpr double gravity = 9.81;
    constexpr double highest = 8;
    return static_cast<float>(std::min(highest, gravity * seconds * seconds / 8));
}

glm::vec2 restartPlace(const PlayState& play, EventKind kind, TeamSide team) {
    constexpr float goalKickAside = 4.0F;
    const PitchAndPeriod& pitch = play.pitch;
    const glm::vec2 ball = play.ball();
    switch (kind) {
    case EventKind::ThrowIn:
        return {pitch.inside(ball).x, std::copysign(pitch.halfSize.y, ball.y)};
    case EventKind::Corner:
        return pitch.cornerSpot(team, ball.y);
    case EventKind::FreeKick:
        return pitch.inside(ball);
    case EventKind::Penalty:
        return pitch.penaltySpot(team);
    case goalKick:
        return pitch.beforeGoal(opponentOf(team), pitch.boxDepth() / 3, std::copysign(goalKickAside, ball.y));
    default:
        return {0, 0};
    }
}

} // namespace

double passSeconds(float distance) {
    constexpr double leastSeconds = 0.45;
    return leastSeconds + distance / passSpeed;
}

void kick(PlayState& play, glm::vec3 to, double arrival) {
    // In metres. Between these, the longer a kick is the likelier it is lofted.
    constexpr float loftedFrom = 18;
    constexpr float alwaysLoftedFrom = 34;
    const glm::vec3 from = play.keys.back().position;
    const bool lofted = glm::distance(from, to) > play.roll(RandomPurpose::Loft, loftedFrom, alwaysLoftedFrom) ||
                        std::max(from.y, to.y) > 1;
    play.moveBall(to, arrival, lofted ? flightArc(arrival - play.now) : 0);
}

void pass(PlayState& play, glm::vec3 to, double arrival, TeamSide receiver) {
    play.emit(EventKind::Pass, play.possession());
    kick(play, to, arrival);
    if (receiver == play.possession()) {
        play.takeBall(receiver);
    } else {
        loseBall(play);
    }
}

void loseBall(PlayState& play) {
    play.takeBall(opponentOf(play.possession()));
    play.emit(EventKind::Turnover, play.possession());
}

glm::vec3 shotTarget(const PlayState& play, TeamSide team, EventKind outcome) {
    constexpr float widestOnTarget = 2.7F;
    constexpr float lowestOnTarget = 0.2F;
    constexpr float highestOnTarget = 1.9F;
    constexpr float wideOffset = 5.5F;
    constexpr float overBarOffset = 3.8F;
    // Where the ball ends, in metres in front of the goal line.
    constexpr float goalDepth = -0.8F;
    constexpr float saveDepth = 1.2F;
    constexpr float overBarDepth = -2.6F;
    const PitchAndPeriod& pitch = play.pitch;
    const float across = play.roll(RandomPurpose::Across, -widestOnTarget, widestOnTarget);
    const float height = play.roll(RandomPurpose::Height, lowestOnTarget, highestOnTarget);
    if (outcome != EventKind::Miss) {
        return atHeight(pitch.beforeGoal(team, outcome == EventKind::Goal ? goalDepth : saveDepth, across), height);
    }
    if (play.roll(RandomPurpose::Wide) < wideShareOfMisses) {
        return atHeight(pitch.beforeGoal(team, -1, across + std::copysign(wideOffset, across)), height);
    }
    return atHeight(pitch.beforeGoal(team, overBarDepth, across), height + overBarOffset);
}

EventKind rollOutcome(const PlayState& play, float goalChance) {
    const float roll = play.roll(RandomPurpose::Outcome);
    if (roll < goalChance) {
        return EventKind::Goal;
    }
    return roll < glm::mix(goalChance, 1.0F, savedShareOfFailures) ? EventKind::Save : EventKind::Miss;
}

void landShot(PlayState& play, EventKind outcome, glm::vec3 target, double arrival) {
    const TeamSide defenders = opponentOf(play.possession());
    play.moveBall(target, arrival, flightArc(arrival - play.now) / 2);
    if (outcome == EventKind::Save) {
        play.takeBall(defenders, Role::Keeper);
    } else {
        award(play, outcome == EventKind::Goal ? EventKind::KickOff : goalKick, defenders);
    }
}

void shoot(PlayState& play, EventKind outcome, double latest) {
    const TeamSide team = play.possession();
    const glm::vec3 target = shotTarget(play, team, outcome);
    const double flight = glm::distance(play.keys.back().position, target) / shotSpeed;
    play.emit(EventKind::Shot, team);
    landShot(play, outcome, target, std::min(latest, play.now + flight));
    play.emit(outcome, outcome == EventKind::Save ? opponentOf(team) : team);
}

double usualPause(const PlayState& play, EventKind kind) {
    constexpr float leastStretch = 0.8F;
    constexpr float mostStretch = 1.2F;
    const double stretch = play.roll(RandomPurpose::Pause, leastStretch, mostStretch);
    // In seconds.
    switch (kind) {
    case EventKind::KickOff:
        return 50 * stretch;
    case EventKind::Penalty:
        return 40 * stretch;
    case EventKind::Corner:
        return 22 * stretch;
    case EventKind::ThrowIn:
        return 10 * stretch;
    default:
        return 17 * stretch;
    }
}

void award(PlayState& play, EventKind kind, TeamSide team) {
    play.stop(kind, team, restartPlace(play, kind, team), usualPause(play, kind));
}

void placeBall(PlayState& play, double time) {
    // Of the pause.
    constexpr double mostFetchingShare = 0.3;
    constexpr double placedAtShare = 0.75;
    constexpr double mostMoveShare = 0.2;
    // In metres a second.
    constexpr double fetchingSpeed = 8.0;
    constexpr double dropSeconds = 0.6;
    constexpr float arcOverNet = 4;
    constexpr float throwInHeight = 2;
    const Restart restart = *play.restart;
    const double stopped = play.now;
    const double pause = time - stopped;
    const glm::vec3 resting = onGrass(play.ball());
    const float distance = glm::distance(play.ball(), restart.place);
    const double fetching = std::min(mostFetchingShare * pause, 1 + distance / fetchingSpeed);
    const double placed = stopped + placedAtShare * pause;

    play.moveBall(resting, stopped + std::min(dropSeconds, mostMoveShare * pause));
    play.moveBall(resting, placed - fetching);
    // The arc takes a goal kick's ball back over the net.
    play.moveBall(onGrass(restart.place), placed, restart.kind == goalKick ? arcOverNet : 0);
    play.moveBall(onGrass(restart.place), time - std::min(1.0, mostMoveShare * pause));
    const double ready = play.now;
    play.moveBall(atHeight(restart.place, restart.kind == EventKind::ThrowIn ? throwInHeight : ballRadius), time);

    play.restart.reset();
    play.possessionSince = time;
    play.possessions.push_back({.from = ready,
                                .to = time,
                                .team = restart.team,
                                .role = restart.kind == goalKick ? Role::Keeper : Role::Outfield,
                                .setPiece = restart.kind});
}

void takeRestart(PlayState& play, double time) {
    const Restart restart = *play.restart;
    placeBall(play, time);
    if (restart.kind != goalKick) {
        play.emit(restart.kind, restart.team);
    }
}

} // namespace grandstand::football
