#include "core/match/football/BallActions.h"

namespace grandstand::football {
namespace {

/// How far a ball that is in the air for this long rises above the straight line.
float flightArc(double seconds) {
    constexpr double gravity = 9.81;
    constexpr double highest = 8;
    return static_cast<float>(std::min(highest, gravity * seconds * seconds / 8));
}

glm::vec2 restartPlace(const Play& play, EventKind kind, Party team) {
    const Arena& arena = play.arena;
    const glm::vec2 ball = play.ball();
    switch (kind) {
    case EventKind::ThrowIn:
        return {arena.inside(ball).x, std::copysign(arena.halfSize.y, ball.y)};
    case EventKind::Corner:
        return arena.cornerSpot(team, ball.y);
    case EventKind::FreeKick:
        return arena.inside(ball);
    case EventKind::Penalty:
        return arena.penaltySpot(team);
    case goalKick:
        return arena.beforeGoal(opponentOf(team), arena.boxDepth() / 3, std::copysign(4.0F, ball.y));
    default:
        return {0, 0};
    }
}

} // namespace

double passSeconds(float distance) {
    return 0.45 + distance / 18.0;
}

void kick(Play& play, glm::vec3 to, double arrival) {
    const glm::vec3 from = play.keys.back().position;
    const bool lofted = glm::distance(from, to) > play.roll(Luck::Loft, 18, 34) || std::max(from.y, to.y) > 1;
    play.moveBall(to, arrival, lofted ? flightArc(arrival - play.now) : 0);
}

void pass(Play& play, glm::vec3 to, double arrival, Party receiver) {
    play.emit(EventKind::Pass, play.possession());
    kick(play, to, arrival);
    if (receiver == play.possession()) {
        play.takeBall(receiver);
    } else {
        loseBall(play);
    }
}

void loseBall(Play& play) {
    play.takeBall(opponentOf(play.possession()));
    play.emit(EventKind::Turnover, play.possession());
}

glm::vec3 shotTarget(const Play& play, Party team, EventKind outcome) {
    const Arena& arena = play.arena;
    const float across = play.roll(Luck::Across, -2.7F, 2.7F);
    const float height = play.roll(Luck::Height, 0.2F, 1.9F);
    if (outcome != EventKind::Miss) {
        return atHeight(arena.beforeGoal(team, outcome == EventKind::Goal ? -0.8F : 1.2F, across), height);
    }
    if (play.roll(Luck::Wide) < 0.6F) {
        return atHeight(arena.beforeGoal(team, -1, across + std::copysign(5.5F, across)), height);
    }
    return atHeight(arena.beforeGoal(team, -2.6F, across), height + 3.8F);
}

EventKind rollOutcome(const Play& play, float goalChance) {
    const float roll = play.roll(Luck::Outcome);
    if (roll < goalChance) {
        return EventKind::Goal;
    }
    return roll < glm::mix(goalChance, 1.0F, 0.45F) ? EventKind::Save : EventKind::Miss;
}

void landShot(Play& play, EventKind outcome, glm::vec3 target, double arrival) {
    const Party defenders = opponentOf(play.possession());
    play.moveBall(target, arrival, flightArc(arrival - play.now) / 2);
    if (outcome == EventKind::Save) {
        play.takeBall(defenders, Role::Keeper);
    } else {
        award(play, outcome == EventKind::Goal ? EventKind::KickOff : goalKick, defenders);
    }
}

void shoot(Play& play, EventKind outcome, double latest) {
    const Party team = play.possession();
    const glm::vec3 target = shotTarget(play, team, outcome);
    const double flight = glm::distance(play.keys.back().position, target) / shotSpeed;
    play.emit(EventKind::Shot, team);
    landShot(play, outcome, target, std::min(latest, play.now + flight));
    play.emit(outcome, outcome == EventKind::Save ? opponentOf(team) : team);
}

double usualPause(const Play& play, EventKind kind) {
    const double stretch = play.roll(Luck::Pause, 0.8F, 1.2F);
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

void award(Play& play, EventKind kind, Party team) {
    play.stop(kind, team, restartPlace(play, kind, team), usualPause(play, kind));
}

void placeBall(Play& play, double time) {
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
    play.spells.push_back(
        {ready, time, restart.team, restart.kind == goalKick ? Role::Keeper : Role::Outfield, restart.kind});
}

void takeRestart(Play& play, double time) {
    const Restart restart = *play.restart;
    placeBall(play, time);
    if (restart.kind != goalKick) {
        play.emit(restart.kind, restart.team);
    }
}

} // namespace grandstand::football
