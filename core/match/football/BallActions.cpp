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
    const PeriodField& pitch = play.pitch;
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
        return pitch.beforeGoal(opponentOf(team), pitch.boxDepth() / 3, std::copysign(4.0F, ball.y));
    default:
        return {0, 0};
    }
}

} // namespace

double passSeconds(float distance) {
    return 0.45 + distance / passSpeed;
}

void kick(PlayState& play, glm::vec3 to, double arrival) {
    const glm::vec3 from = play.keys.back().position;
    const bool lofted = glm::distance(from, to) > play.roll(RandomPurpose::Loft, 18, 34) || std::max(from.y, to.y) > 1;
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
    const PeriodField& pitch = play.pitch;
    const float across = play.roll(RandomPurpose::Across, -2.7F, 2.7F);
    const float height = play.roll(RandomPurpose::Height, 0.2F, 1.9F);
    if (outcome != EventKind::Miss) {
        return atHeight(pitch.beforeGoal(team, outcome == EventKind::Goal ? -0.8F : 1.2F, across), height);
    }
    if (play.roll(RandomPurpose::Wide) < wideShareOfMisses) {
        return atHeight(pitch.beforeGoal(team, -1, across + std::copysign(5.5F, across)), height);
    }
    return atHeight(pitch.beforeGoal(team, -2.6F, across), height + 3.8F);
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
    const double stretch = play.roll(RandomPurpose::Pause, 0.8F, 1.2F);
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
    const Restart restart = *play.restart;
    const double stopped = play.now;
    const double pause = time - stopped;
    const glm::vec3 resting = onGrass(play.ball());
    const float distance = glm::distance(play.ball(), restart.place);
    const double fetching = std::min(0.3 * pause, 1 + distance / 8.0);
    const double placed = stopped + 0.75 * pause;

    play.moveBall(resting, stopped + std::min(0.6, 0.2 * pause));
    play.moveBall(resting, placed - fetching);
    // The arc takes a goal kick's ball back over the net.
    play.moveBall(onGrass(restart.place), placed, restart.kind == goalKick ? 4 : 0);
    play.moveBall(onGrass(restart.place), time - std::min(1.0, 0.2 * pause));
    const double ready = play.now;
    play.moveBall(atHeight(restart.place, restart.kind == EventKind::ThrowIn ? 2 : ballRadius), time);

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
