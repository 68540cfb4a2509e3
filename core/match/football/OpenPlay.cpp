#include "core/match/football/OpenPlay.h"

#include "core/base/Hash.h"
#include "core/match/football/BallActions.h"

namespace grandstand::football {
namespace {

constexpr float shotsPerHalf = 11;
constexpr float finalThird = 1.0F / 3;
constexpr float headHeight = 1.8F;
constexpr double timeForGoal = 45;
constexpr double timeForPenalty = 150;
/// In metres, on a full-sized pitch.
constexpr float shootingRange = 27;
constexpr float cornerAfterSaveChance = 0.35F;
constexpr float cornerAfterCrossChance = 0.25F;
constexpr float runChance = 0.2F;
constexpr float longBallChance = 0.12F;
constexpr float crossChance = 0.4F;
/// Of a challenge in the box, and outside it.
constexpr float penaltyChance = 0.003F;
constexpr float freeKickChance = 0.022F;
constexpr float tackleEscapeChance = 0.95F;
/// Of a pass near the touchline.
constexpr float staysInPlayChance = 0.83F;
constexpr float penaltyGoalChance = 0.76F;
constexpr float fullPitchHalfLength = 52.5F;

float distanceToGoal(const PlayState& play) {
    return glm::distance(play.ball(), play.pitch.beforeGoal(play.possession(), 0));
}

bool isInRange(const PlayState& play) {
    constexpr float leastDepth = 3;
    constexpr float widthAtGoalLine = 3;
    const PitchAndPeriod& pitch = play.pitch;
    const float depth = pitch.halfSize.x * (1 - pitch.progress(play.possession(), play.ball()));
    return distanceToGoal(play) < shootingRange * pitch.markingScale() && depth > leastDepth &&
           std::abs(play.ball().y) < depth + widthAtGoalLine;
}

/// Players shoot more readily while the half is short of shots, which keeps their number alike on every field.
float eagerness(const PlayState& play) {
    constexpr float quotaSpread = 4;
    constexpr float usualChance = 0.3F;
    constexpr float chancePerMissingShot = 0.09F;
    constexpr float leastChance = 0.01F;
    constexpr float mostChance = 0.95F;
    const float quota = shotsPerHalf + quotaSpread * jitter(play.seed, play.pitch.period, RandomPurpose::Shoot);
    const auto played = static_cast<float>((play.now - play.pitch.start()) / halfSeconds);
    return std::clamp(usualChance + chancePerMissingShot * (quota * played - static_cast<float>(play.shots)),
                      leastChance, mostChance);
}

/// Whether the other side is still coming out of its own half, too far away to win the ball.
bool followsKickOff(const PlayState& play) {
    const auto recent = std::span(play.possessions).last(std::min<std::size_t>(2, play.possessions.size()));
    return std::ranges::any_of(recent,
                               [](const BallPossession& onBall) { return onBall.setPiece == EventKind::KickOff; });
}

void knockBehind(PlayState& play) {
    // In metres from the middle of the goal.
    constexpr float nearestExit = 7;
    constexpr float farthestExit = 11;
    const TeamSide defenders = play.possession();
    const float across = std::copysign(play.roll(RandomPurpose::Across, nearestExit, farthestExit), play.ball().y);
    const glm::vec2 exit = play.pitch.beforeGoal(opponentOf(defenders), -1, across);
    kick(play, onGrass(exit), play.now + passSeconds(glm::distance(play.ball(), exit)));
    play.emit(EventKind::Out, defenders);
    award(play, EventKind::Corner, opponentOf(defenders));
}

void tryShot(PlayState& play, double deadline, bool chanceGoals) {
    const EventKind outcome = rollOutcome(play, goalChance(play, deadline, chanceGoals));
    shoot(play, outcome, deadline);
    if (outcome == EventKind::Save && play.roll(RandomPurpose::Action) < cornerAfterSaveChance) {
        knockBehind(play);
    }
}

void cross(PlayState& play, double deadline, bool chanceGoals) {
    constexpr float nearestToGoal = 6;
    constexpr float farthestFromGoal = 12;
    constexpr float farthestAside = 6;
    const TeamSide team = play.possession();
    const float scale = play.pitch.markingScale();
    const glm::vec2 target =
        play.pitch.beforeGoal(team, play.roll(RandomPurpose::Along, nearestToGoal, farthestFromGoal) * scale,
                              play.roll(RandomPurpose::Across, -farthestAside, farthestAside) * scale);
    const bool headed = play.roll(RandomPurpose::Shoot) < eagerness(play);
    pass(play, atHeight(target, headHeight), play.now + passSeconds(glm::distance(play.ball(), target)),
         headed ? team : opponentOf(team));
    if (headed) {
        tryShot(play, deadline, chanceGoals);
    } else if (play.roll(RandomPurpose::Action) < cornerAfterCrossChance) {
        knockBehind(play);
    }
}

void dribble(PlayState& play) {
    // In seconds.
    constexpr float shortestSprint = 2;
    constexpr float longestSprint = 3.5F;
    constexpr float shortestTouch = 0.7F;
    constexpr float longestTouch = 2;
    // In metres a second.
    constexpr float slowestSprint = 4;
    constexpr float fastestSprint = 6;
    constexpr float slowestWalk = 1;
    constexpr float fastestWalk = 2.5F;
    const TeamSide team = play.possession();
    const bool keeper = play.possessions.back().role == Role::Keeper;
    const bool runs = !keeper && play.roll(RandomPurpose::Action) < runChance;
    const float seconds = runs || keeper ? play.roll(RandomPurpose::Length, shortestSprint, longestSprint)
                                         : play.roll(RandomPurpose::Length, shortestTouch, longestTouch);
    const float speed = runs ? play.roll(RandomPurpose::Pace, slowestSprint, fastestSprint)
                             : play.roll(RandomPurpose::Pace, slowestWalk, fastestWalk);
    const glm::vec2 heading =
        glm::normalize(glm::vec2(play.pitch.forward(team), play.roll(RandomPurpose::Across, -1, 1)));
    const glm::vec2 to = play.pitch.inside(play.ball() + heading * (speed * seconds));
    play.runWithBall(to, play.now + seconds);
}

glm::vec2 passTarget(const PlayState& play) {
    // As `PitchAndPeriod::progress` measures.
    constexpr float longBallsUpTo = 0.2F;
    constexpr float backwardsFrom = 0.85F;
    constexpr float forwardsUpTo = -0.7F;
    // In metres, on a full-sized pitch.
    constexpr float shortestLongBall = 22;
    constexpr float longestLongBall = 45;
    constexpr float shortestPass = 8;
    constexpr float longestPass = 21;
    const PitchAndPeriod& pitch = play.pitch;
    const TeamSide team = play.possession();
    const float progress = pitch.progress(team, play.ball());
    const bool longBall =
        play.possessions.back().role == Role::Keeper ||
        (!play.setPiece() && progress < longBallsUpTo && play.roll(RandomPurpose::Action) < longBallChance);
    const float length = (longBall ? play.roll(RandomPurpose::Length, shortestLongBall, longestLongBall)
                                   : play.roll(RandomPurpose::Length, shortestPass, longestPass)) *
                         std::sqrt(pitch.halfSize.x / fullPitchHalfLength);

    constexpr float mostBackwards = -0.65F;
    glm::vec2 heading(play.roll(RandomPurpose::Along, mostBackwards, 1), play.roll(RandomPurpose::Across, -1, 1));
    constexpr float pullToMiddle = 0.5F;
    heading.y -= pullToMiddle * play.ball().y / pitch.halfSize.y;
    if (play.setPiece() == EventKind::KickOff || progress > backwardsFrom) {
        heading.x = -0.5F - std::abs(heading.x);
    } else if (longBall || progress < forwardsUpTo) {
        heading.x = 1 + std::abs(heading.x);
    }
    if (play.setPiece() == EventKind::ThrowIn) {
        constexpr float throwInwards = 0.7F;
        heading.y = -std::copysign(throwInwards, play.ball().y);
    }
    heading.x *= pitch.forward(team);
    constexpr float shortestHeading = 0.01F;
    const glm::vec2 target = play.ball() + heading * (length / std::max(glm::length(heading), shortestHeading));
    constexpr float usedShareOfPitch = 0.92F;
    return glm::clamp(target, -usedShareOfPitch * pitch.halfSize, usedShareOfPitch * pitch.halfSize);
}

void tryPass(PlayState& play) {
    // Neither intercepted nor out of play.
    constexpr float safeRisk = 0.5F;
    const PitchAndPeriod& pitch = play.pitch;
    const TeamSide team = play.possession();
    glm::vec2 target = passTarget(play);
    const float before = pitch.progress(team, play.ball());
    const float after = pitch.progress(team, target);
    const float risk = followsKickOff(play) ? safeRisk : play.roll(RandomPurpose::Outcome);

    constexpr float nearTouchlineShare = 0.45F;
    if (!play.setPiece() && risk > staysInPlayChance &&
        pitch.halfSize.y - std::abs(target.y) < nearTouchlineShare * pitch.halfSize.y) {
        target.y = std::copysign(pitch.halfSize.y + 1, target.y);
        play.emit(EventKind::Pass, team);
        kick(play, onGrass(target), play.now + passSeconds(glm::distance(play.ball(), target)));
        play.emit(EventKind::Out, team);
        award(play, EventKind::ThrowIn, opponentOf(team));
        return;
    }
    constexpr float midfieldInterceptionChance = 0.13F;
    constexpr float chancePerProgress = 0.13F;
    constexpr float strengthWeight = 0.35F;
    const bool intercepted =
        risk < (midfieldInterceptionChance + chancePerProgress * after) * (1 - strengthWeight * pitch.edgeOf(team));
    constexpr double kickOffSlowdown = 1.8;
    // Those who receive the first passes start from standing, in their kick-off places.
    const double seconds =
        passSeconds(glm::distance(play.ball(), target)) * (followsKickOff(play) ? kickOffSlowdown : 1);
    pass(play, onGrass(target), play.now + seconds, intercepted ? opponentOf(team) : team);
    constexpr float leastGain = 0.05F;
    constexpr float finalThirdMargin = 0.1F;
    if (!intercepted && after > finalThird && after > before + leastGain && before < finalThird + finalThirdMargin) {
        play.emit(EventKind::Attack, team);
    }
}

/// Whether a defender ends the move, by a tackle or a foul.
bool challenge(PlayState& play, double deadline) {
    if (play.possessions.back().role == Role::Keeper || followsKickOff(play)) {
        return false;
    }
    const TeamSide team = play.possession();
    const float boxDepth = play.pitch.boxDepth();
    const glm::vec2 fromGoal = glm::abs(play.ball() - play.pitch.beforeGoal(team, 0));
    const bool inBox = fromGoal.x < boxDepth && fromGoal.y < boxDepth + goalWidth / 2;
    const float roll = play.roll(RandomPurpose::Foul);
    if (inBox ? roll < penaltyChance && deadline - play.now > timeForPenalty : roll < freeKickChance) {
        award(play, inBox ? EventKind::Penalty : EventKind::FreeKick, team);
        return true;
    }
    if (roll > tackleEscapeChance) {
        loseBall(play);
        return true;
    }
    return false;
}

void takeSetPiece(PlayState& play, EventKind kind, double deadline, bool chanceGoals) {
    constexpr double runUpSeconds = 2;
    constexpr float crossesFromProgress = 0.5F;
    const bool freeKick = kind == EventKind::FreeKick;
    if (kind == EventKind::Penalty) {
        play.runWithBall(play.ball(), play.now + runUpSeconds);
        tryShot(play, deadline, chanceGoals);
    } else if (freeKick && isInRange(play) && play.roll(RandomPurpose::Shoot) < 2 * eagerness(play)) {
        tryShot(play, deadline, chanceGoals);
    } else if (kind == EventKind::Corner ||
               (freeKick && play.pitch.progress(play.possession(), play.ball()) > crossesFromProgress)) {
        cross(play, deadline, chanceGoals);
    } else {
        tryPass(play);
    }
}

} // namespace

float goalChance(const PlayState& play, double deadline, bool chanceGoals) {
    constexpr float leastChance = 0.02F;
    constexpr float chanceAtGoalLine = 0.19F;
    constexpr float lossPerMetre = 0.006F;
    constexpr float strengthWeight = 0.4F;
    if (!chanceGoals || deadline - play.now < timeForGoal) {
        return 0;
    }
    if (play.setPiece() == EventKind::Penalty) {
        return penaltyGoalChance;
    }
    return std::max(leastChance, chanceAtGoalLine - lossPerMetre * distanceToGoal(play) / play.pitch.markingScale()) *
           (1 + strengthWeight * play.pitch.edgeOf(play.possession()));
}

void playFreely(PlayState& play, double deadline, bool chanceGoals) {
    if (const auto kind = play.setPiece()) {
        takeSetPiece(play, *kind, deadline, chanceGoals);
        return;
    }
    dribble(play);
    if (challenge(play, deadline)) {
        return;
    }
    constexpr float wingFromShare = 0.45F;
    constexpr float wingFromProgress = 0.65F;
    const bool onWing = std::abs(play.ball().y) > wingFromShare * play.pitch.halfSize.y &&
                        play.pitch.progress(play.possession(), play.ball()) > wingFromProgress;
    if (isInRange(play) && play.roll(RandomPurpose::Shoot) < eagerness(play)) {
        tryShot(play, deadline, chanceGoals);
    } else if (onWing && play.roll(RandomPurpose::Wide) < crossChance) {
        cross(play, deadline, chanceGoals);
    } else {
        tryPass(play);
    }
}

} // namespace grandstand::football
