#include "core/match/football/ScriptedPlay.h"

#include "core/match/football/BallActions.h"
#include "core/match/football/BuildUp.h"
#include "core/match/football/OpenPlay.h"

namespace grandstand::football {
namespace {

constexpr double longestShot = 3;
constexpr double longestRunUp = 15;
/// In seconds. A scripted corner or throw-in this soon after an out follows from it.
constexpr double longestWaitForRestart = 35;
constexpr double longestDelayOfRestart = 30;
/// In metres, on a full-sized pitch.
constexpr float nearestScriptedShot = 13;
constexpr float farthestScriptedShot = 22;

/// Where the script names no side, the one that has the ball or is about to restart.
TeamSide sideFor(const Cue& cue, const PlayState& play) {
    return sideOnBall(cue, play.restart ? play.restart->team : play.possession());
}

/// What follows from a cue must be over by then, to leave the next one its share of the time.
double followThroughEnd(Cues cues) {
    return (cues[0].time + cues[1].time) / 2;
}

void keepBall(PlayState& play, TeamSide team, double time) {
    // Play drifts towards the middle, and a little up the field.
    constexpr float shareFromCenter = 0.6F;
    constexpr float metresAhead = 8;
    constexpr double driftSpeed = 4;
    const glm::vec2 ahead =
        play.pitch.inside(originOf(play) * shareFromCenter + play.pitch.seenBy(team, {metresAhead, 0}));
    bringBall(play, team, stepTowards(originOf(play), ahead, driftSpeed * (time - play.now)), time);
}

void playScriptedPass(PlayState& play, Cues cues) {
    constexpr double flightSeconds = 1.3;
    constexpr float shareFromCenter = 0.8F;
    constexpr float metresAhead = 12;
    constexpr float farthestAside = 12;
    constexpr double ballSpeed = 13;
    const TeamSide team = sideFor(cues[0], play);
    keepBall(play, team, cues[0].time);
    play.emit(EventKind::Pass, cues[0].team);
    const double arrival = std::min(play.now + flightSeconds, followThroughEnd(cues));
    const glm::vec2 aim =
        play.ball() * shareFromCenter +
        play.pitch.seenBy(team, {metresAhead, play.roll(RandomPurpose::Across, -farthestAside, farthestAside)});
    kick(play, onGrass(stepTowards(play.ball(), play.pitch.inside(aim), ballSpeed * (arrival - play.now))), arrival);
    play.takeBall(team);
}

void playScriptedTurnover(PlayState& play, const Cue& cue) {
    keepBall(play, sideFor(cue, play), cue.time);
    play.takeBall(opponentOf(play.possession()));
    play.emit(EventKind::Turnover, cue.team);
}

bool isOnPenaltySpot(const PlayState& play, TeamSide team) {
    return play.setPiece() == EventKind::Penalty && play.possession() == team;
}

void playScriptedOutcome(PlayState& play, const Cue& cue) {
    const TeamSide team = sideFor(cue, play);
    const glm::vec3 target = shotTarget(play, team, cue.kind);
    if (isOnPenaltySpot(play, team)) {
        play.runWithBall(play.ball(), cue.time - glm::distance(play.ball(), inPlan(target)) / shotSpeed);
    } else {
        const float distance =
            play.roll(RandomPurpose::Length, nearestScriptedShot, farthestScriptedShot) * play.pitch.markingScale();
        prepareStrike(play, team, shootingPlace(play, team, distance), inPlan(target), cue.time);
        announceAttack(play);
    }
    play.emit(EventKind::Shot, team);
    landShot(play, cue.kind, target, cue.time);
    play.emit(cue.kind, cue.team);
}

/// Returns how many cues it has played: two where the next one is this shot's outcome.
std::size_t playScriptedShot(PlayState& play, Cues cues, bool chanceGoals) {
    const Cue& shot = cues[0];
    const Cue& next = cues[1];
    const bool endsSoon = isOutcome(next.kind) && next.time - shot.time <= longestShot;
    const TeamSide team = sideOnBall(shot, sideFor(endsSoon ? next : shot, play));
    const bool linked = endsSoon && sideOnBall(next, team) == team;
    const double latest = linked ? next.time : followThroughEnd(cues);

    if (isOnPenaltySpot(play, team)) {
        play.runWithBall(play.ball(), shot.time);
    } else {
        const float usual =
            play.roll(RandomPurpose::Length, nearestScriptedShot, farthestScriptedShot) * play.pitch.markingScale();
        constexpr float leastDistance = 4.0F;
        const float distance = std::clamp(static_cast<float>(shotSpeed * (latest - shot.time)), leastDistance, usual);
        bringBall(play, team, reachable(play, shootingPlace(play, team, distance), shot.time), shot.time);
        announceAttack(play);
    }
    if (linked) {
        play.emit(EventKind::Shot, shot.team);
        landShot(play, next.kind, shotTarget(play, team, next.kind), next.time);
        play.emit(next.kind, next.team);
        return 2;
    }
    const std::size_t struck = play.events.size();
    shoot(play, rollOutcome(play, goalChance(play, next.time, chanceGoals)), latest);
    play.events[struck].team = shot.team;
    return 1;
}

/// `team` puts the ball out at `time`: behind its own goal line for a corner, and otherwise over a touchline.
void putOut(PlayState& play, TeamSide team, EventKind restart, double time) {
    // In metres inside the lines.
    constexpr float originInset = 6;
    constexpr float tackleInset = 8;
    constexpr float strikeInset = 7;
    constexpr float exitShareOfWidth = 0.7F;
    constexpr double secondsForAttack = 8;
    constexpr double tackleLeadSeconds = 1.5;
    const PitchAndPeriod& pitch = play.pitch;
    const glm::vec2 origin = pitch.inside(originOf(play), originInset);
    const glm::vec2 exit =
        restart == EventKind::Corner
            ? pitch.beforeGoal(opponentOf(team), -1, std::copysign(exitShareOfWidth * pitch.halfSize.y, origin.y))
            : glm::vec2(origin.x, std::copysign(pitch.halfSize.y + 1, origin.y));
    if (restart == EventKind::Corner && time - play.now > secondsForAttack) {
        const double tackle = time - tackleLeadSeconds;
        bringBall(play, opponentOf(team), reachable(play, pitch.inside(exit, tackleInset), tackle), tackle);
    }
    prepareStrike(play, team, pitch.inside(exit, strikeInset), exit, time);
    kick(play, onGrass(exit), time);
}

void playScriptedOut(PlayState& play, Cues cues) {
    const Cue& next = cues[1];
    const bool linked = (next.kind == EventKind::Corner || next.kind == EventKind::ThrowIn) &&
                        next.time - cues[0].time < longestWaitForRestart;
    const EventKind restart = linked ? next.kind : EventKind::ThrowIn;
    const TeamSide team =
        sideOnBall(cues[0], linked && next.team != TeamSide::None ? opponentOf(next.team) : sideFor(cues[0], play));
    const TeamSide taker = linked ? sideOnBall(next, opponentOf(team)) : opponentOf(team);
    putOut(play, team, restart, cues[0].time);
    play.emit(EventKind::Out, cues[0].team);
    award(play, restart, taker);
}

/// Plays up to the foul or the lost ball that gives `team` the cue's restart.
void earnRestart(PlayState& play, const Cue& cue, TeamSide team) {
    constexpr double kickOffPauseShare = 0.8;
    constexpr double otherPauseShare = 0.45;
    constexpr float leastBuildUpSeconds = 4;
    constexpr float buildUpSpeed = 10;
    const double available = cue.time - play.now;
    const double share = cue.kind == EventKind::KickOff ? kickOffPauseShare : otherPauseShare;
    const double stoppage = cue.time - std::min(usualPause(play, cue.kind), share * available);
    const double comfortable = leastBuildUpSeconds + play.pitch.halfSize.x / buildUpSpeed;
    if (stoppage - play.now < comfortable) {
        if (play.restart && play.restart->kind == EventKind::KickOff) {
            keepBall(play, play.restart->team, stoppage);
        }
    } else if (cue.kind == EventKind::Corner || cue.kind == EventKind::ThrowIn) {
        putOut(play, opponentOf(team), cue.kind, stoppage);
        play.emit(EventKind::Out, opponentOf(team));
    } else if (cue.kind == EventKind::KickOff) {
        keepBall(play, team, stoppage);
    } else {
        constexpr float insideBox = 0.7F;
        constexpr float outsideBox = 1.6F;
        const float distance = play.pitch.boxDepth() * (cue.kind == EventKind::Penalty ? insideBox : outsideBox);
        bringBall(play, team, reachable(play, shootingPlace(play, team, distance), stoppage), stoppage);
    }
    award(play, cue.kind, team);
}

void playScriptedRestart(PlayState& play, Cues cues, bool chanceGoals) {
    const Cue& cue = cues[0];
    const Cue& next = cues[1];
    const TeamSide team = sideFor(cue, play);
    if (!endsStoppage(play, cue)) {
        earnRestart(play, cue, team);
    }
    play.restart->team = team;
    placeBall(play, cue.time);
    play.emit(cue.kind, cue.team);

    const bool shotIsScripted = (next.kind == EventKind::Shot || isOutcome(next.kind)) &&
                                next.time - cue.time <= longestRunUp && sideOnBall(next, team) == team;
    if (cue.kind == EventKind::Penalty && !shotIsScripted) {
        const double latest = followThroughEnd(cues);
        constexpr double runUpSeconds = 2;
        constexpr double flightSeconds = 0.6;
        play.runWithBall(play.ball(), std::min(play.now + runUpSeconds, latest - flightSeconds));
        shoot(play, rollOutcome(play, goalChance(play, next.time, chanceGoals)), latest);
    }
}

/// A whistle before the half's own only interrupts it, until a new kick-off.
void playScriptedWhistle(PlayState& play, const Cue& cue) {
    constexpr double longestIdleSeconds = 20;
    constexpr double dropSeconds = 0.6;
    if (play.restart && cue.time - play.now < longestIdleSeconds) {
        play.moveBall(onGrass(play.ball()), std::min(cue.time, play.now + dropSeconds));
        play.moveBall(onGrass(play.ball()), cue.time);
    } else {
        keepBall(play, sideFor(Cue(), play), cue.time);
    }
    play.emit(EventKind::PeriodEnd, cue.team);
    if (!play.restart || play.restart->kind != EventKind::KickOff) {
        award(play, EventKind::KickOff, opponentOf(play.possession()));
    }
}

} // namespace

bool endsStoppage(const PlayState& play, const Cue& cue) {
    return play.restart && isRestart(cue.kind) && play.restart->kind == cue.kind &&
           cue.time < play.restart->due + longestDelayOfRestart &&
           (cue.kind == EventKind::KickOff || sideFor(cue, play) == play.restart->team);
}

std::size_t playScripted(PlayState& play, Cues cues, bool chanceGoals) {
    const Cue& cue = cues[0];
    if (cue.kind == EventKind::Shot) {
        return playScriptedShot(play, cues, chanceGoals);
    }
    if (isOutcome(cue.kind)) {
        playScriptedOutcome(play, cue);
    } else if (isRestart(cue.kind)) {
        playScriptedRestart(play, cues, chanceGoals);
    } else if (cue.kind == EventKind::Pass) {
        playScriptedPass(play, cues);
    } else if (cue.kind == EventKind::Turnover) {
        playScriptedTurnover(play, cue);
    } else if (cue.kind == EventKind::Out) {
        playScriptedOut(play, cues);
    } else {
        playScriptedWhistle(play, cue);
    }
    return 1;
}

} // namespace grandstand::football
