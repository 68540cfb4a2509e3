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

float distanceToGoal(const Play& play) {
    return glm::distance(play.ball(), play.arena.beforeGoal(play.possession(), 0));
}

bool isInRange(const Play& play) {
    const Arena& arena = play.arena;
    const float depth = arena.halfSize.x * (1 - arena.progress(play.possession(), play.ball()));
    return distanceToGoal(play) < 27 * arena.markingScale() && depth > 3 && std::abs(play.ball().y) < depth + 3;
}

/// Players shoot more readily while the half is short of shots, which keeps their number alike on every field.
float eagerness(const Play& play) {
    const float quota = shotsPerHalf + 4 * jitter(play.seed, play.arena.period, Luck::Shoot);
    const auto played = static_cast<float>((play.now - play.arena.start()) / halfSeconds);
    return std::clamp(0.3F + 0.09F * (quota * played - static_cast<float>(play.shots)), 0.01F, 0.95F);
}

/// Whether the other side is still coming out of its own half, too far away to win the ball.
bool followsKickOff(const Play& play) {
    const auto recent = std::span(play.spells).last(std::min<std::size_t>(2, play.spells.size()));
    return std::ranges::any_of(recent, [](const Spell& spell) { return spell.setPiece == EventKind::KickOff; });
}

void knockBehind(Play& play) {
    const Party defenders = play.possession();
    const float across = std::copysign(play.roll(Luck::Across, 7, 11), play.ball().y);
    const glm::vec2 exit = play.arena.beforeGoal(opponentOf(defenders), -1, across);
    kick(play, onGrass(exit), play.now + passSeconds(glm::distance(play.ball(), exit)));
    play.emit(EventKind::Out, defenders);
    award(play, EventKind::Corner, opponentOf(defenders));
}

void tryShot(Play& play, double deadline, bool chanceGoals) {
    const EventKind outcome = rollOutcome(play, goalChance(play, deadline, chanceGoals));
    shoot(play, outcome, deadline);
    if (outcome == EventKind::Save && play.roll(Luck::Action) < 0.35F) {
        knockBehind(play);
    }
}

void cross(Play& play, double deadline, bool chanceGoals) {
    const Party team = play.possession();
    const float scale = play.arena.markingScale();
    const glm::vec2 target =
        play.arena.beforeGoal(team, play.roll(Luck::Along, 6, 12) * scale, play.roll(Luck::Across, -6, 6) * scale);
    const bool headed = play.roll(Luck::Shoot) < eagerness(play);
    pass(play, atHeight(target, headHeight), play.now + passSeconds(glm::distance(play.ball(), target)),
         headed ? team : opponentOf(team));
    if (headed) {
        tryShot(play, deadline, chanceGoals);
    } else if (play.roll(Luck::Action) < 0.25F) {
        knockBehind(play);
    }
}

void dribble(Play& play) {
    const Party team = play.possession();
    const bool keeper = play.spells.back().role == Role::Keeper;
    const bool runs = !keeper && play.roll(Luck::Action) < 0.2F;
    const float seconds = runs || keeper ? play.roll(Luck::Length, 2, 3.5F) : play.roll(Luck::Length, 0.7F, 2);
    const float speed = runs ? play.roll(Luck::Pace, 4, 6) : play.roll(Luck::Pace, 1, 2.5F);
    const glm::vec2 heading = glm::normalize(glm::vec2(play.arena.forward(team), play.roll(Luck::Across, -1, 1)));
    const glm::vec2 to = play.arena.inside(play.ball() + heading * (speed * seconds));
    play.runWithBall(to, play.now + seconds);
}

glm::vec2 passTarget(const Play& play) {
    const Arena& arena = play.arena;
    const Party team = play.possession();
    const float progress = arena.progress(team, play.ball());
    const bool longBall = play.spells.back().role == Role::Keeper ||
                          (!play.setPiece() && progress < 0.2F && play.roll(Luck::Action) < 0.12F);
    const float length = (longBall ? play.roll(Luck::Length, 22, 45) : play.roll(Luck::Length, 8, 21)) *
                         std::sqrt(arena.halfSize.x / 52.5F);

    glm::vec2 heading(play.roll(Luck::Along, -0.65F, 1), play.roll(Luck::Across, -1, 1));
    heading.y -= 0.5F * play.ball().y / arena.halfSize.y;
    if (play.setPiece() == EventKind::KickOff || progress > 0.85F) {
        heading.x = -0.5F - std::abs(heading.x);
    } else if (longBall || progress < -0.7F) {
        heading.x = 1 + std::abs(heading.x);
    }
    if (play.setPiece() == EventKind::ThrowIn) {
        heading.y = -std::copysign(0.7F, play.ball().y);
    }
    heading.x *= arena.forward(team);
    const glm::vec2 target = play.ball() + heading * (length / std::max(glm::length(heading), 0.01F));
    return glm::clamp(target, -0.92F * arena.halfSize, 0.92F * arena.halfSize);
}

void tryPass(Play& play) {
    const Arena& arena = play.arena;
    const Party team = play.possession();
    glm::vec2 target = passTarget(play);
    const float before = arena.progress(team, play.ball());
    const float after = arena.progress(team, target);
    const float risk = followsKickOff(play) ? 0.5F : play.roll(Luck::Outcome);

    if (!play.setPiece() && risk > 0.83F && arena.halfSize.y - std::abs(target.y) < 0.45F * arena.halfSize.y) {
        target.y = std::copysign(arena.halfSize.y + 1, target.y);
        play.emit(EventKind::Pass, team);
        kick(play, onGrass(target), play.now + passSeconds(glm::distance(play.ball(), target)));
        play.emit(EventKind::Out, team);
        award(play, EventKind::ThrowIn, opponentOf(team));
        return;
    }
    const bool intercepted = risk < (0.13F + 0.13F * after) * (1 - 0.35F * arena.edgeOf(team));
    // Those who receive the first passes start from standing, in their kick-off places.
    const double seconds = passSeconds(glm::distance(play.ball(), target)) * (followsKickOff(play) ? 1.8 : 1);
    pass(play, onGrass(target), play.now + seconds, intercepted ? opponentOf(team) : team);
    if (!intercepted && after > finalThird && after > before + 0.05F && before < finalThird + 0.1F) {
        play.emit(EventKind::Attack, team);
    }
}

/// Whether a defender ends the move, by a tackle or a foul.
bool challenge(Play& play, double deadline) {
    if (play.spells.back().role == Role::Keeper || followsKickOff(play)) {
        return false;
    }
    const Party team = play.possession();
    const float boxDepth = play.arena.boxDepth();
    const glm::vec2 fromGoal = glm::abs(play.ball() - play.arena.beforeGoal(team, 0));
    const bool inBox = fromGoal.x < boxDepth && fromGoal.y < boxDepth + goalWidth / 2;
    const float roll = play.roll(Luck::Foul);
    if (inBox ? roll < 0.003F && deadline - play.now > timeForPenalty : roll < 0.022F) {
        award(play, inBox ? EventKind::Penalty : EventKind::FreeKick, team);
        return true;
    }
    if (roll > 0.95F) {
        loseBall(play);
        return true;
    }
    return false;
}

void takeSetPiece(Play& play, EventKind kind, double deadline, bool chanceGoals) {
    const bool freeKick = kind == EventKind::FreeKick;
    if (kind == EventKind::Penalty) {
        play.runWithBall(play.ball(), play.now + 2);
        tryShot(play, deadline, chanceGoals);
    } else if (freeKick && isInRange(play) && play.roll(Luck::Shoot) < 2 * eagerness(play)) {
        tryShot(play, deadline, chanceGoals);
    } else if (kind == EventKind::Corner || (freeKick && play.arena.progress(play.possession(), play.ball()) > 0.5F)) {
        cross(play, deadline, chanceGoals);
    } else {
        tryPass(play);
    }
}

} // namespace

float goalChance(const Play& play, double deadline, bool chanceGoals) {
    if (!chanceGoals || deadline - play.now < timeForGoal) {
        return 0;
    }
    if (play.setPiece() == EventKind::Penalty) {
        return 0.76F;
    }
    return std::max(0.02F, 0.19F - 0.006F * distanceToGoal(play) / play.arena.markingScale()) *
           (1 + 0.4F * play.arena.edgeOf(play.possession()));
}

void playFreely(Play& play, double deadline, bool chanceGoals) {
    if (const auto kind = play.setPiece()) {
        takeSetPiece(play, *kind, deadline, chanceGoals);
        return;
    }
    dribble(play);
    if (challenge(play, deadline)) {
        return;
    }
    const bool onWing = std::abs(play.ball().y) > 0.45F * play.arena.halfSize.y &&
                        play.arena.progress(play.possession(), play.ball()) > 0.65F;
    if (isInRange(play) && play.roll(Luck::Shoot) < eagerness(play)) {
        tryShot(play, deadline, chanceGoals);
    } else if (onWing && play.roll(Luck::Wide) < 0.4F) {
        cross(play, deadline, chanceGoals);
    } else {
        tryPass(play);
    }
}

} // namespace grandstand::football
