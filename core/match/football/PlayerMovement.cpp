#include "core/match/football/PlayerMovement.h"

#include "core/base/Hash.h"
#include "core/match/football/Formation.h"

namespace grandstand::football {
namespace {

constexpr auto stepSeconds = static_cast<float>(playerKeySeconds);
constexpr float topSpeed = 8.8F;
constexpr float runningSpeed = 6.5F;
constexpr float joggingSpeed = 3.5F;
constexpr float acceleration = 4.5F;
/// How far past the lines a sprint may carry a player.
constexpr float runOff = 3;
constexpr double celebrationSeconds = 22;

struct Runner {
    glm::vec2 place{0};
    glm::vec2 velocity{0};
    /// Those still to come.
    std::span<const RequiredPosition> requiredPositions;
};
using Runners = std::array<Runner, playerCount>;

/// Where a player would go if the ball were none of their business, and how urgently.
struct MoveTarget {
    glm::vec2 place{0};
    float speed = runningSpeed;
    /// The time in which they mean to cover what is left of the way.
    float seconds = 2;
};

/// What all players see at one time.
struct PitchState {
    Situation situation;
    bool inPlay = true;
    /// The goal that is being celebrated, or null.
    const MatchEvent* goal = nullptr;
    /// The player who closes the ball down, or -1.
    int presser = -1;
};

int nearestOutfielder(const Runners& runners, TeamSide team, glm::vec2 place) {
    const auto first = runners.begin() + keeperOf(team);
    const auto nearest = std::min_element(first + 1, first + playersPerSide, [&](const Runner& a, const Runner& b) {
        return glm::dot(a.place - place, a.place - place) < glm::dot(b.place - place, b.place - place);
    });
    return static_cast<int>(nearest - runners.begin());
}

PitchState pitchStateAt(const PlayState& play, std::span<const MatchEvent> goals, const Runners& runners, double time) {
    const auto next = std::partition_point(play.possessions.begin(), play.possessions.end() - 1,
                                           [&](const BallPossession& onBall) { return onBall.to < time; });
    const auto ballPlace = [&](double when) { return inPlan(ballAt(play.keys, when).position); };
    PitchState state{.inPlay = ballAt(play.keys, time).inPlay != 0};

    if (!state.inPlay || (next->setPiece && next->from <= time)) {
        state.situation = {ballPlace(next->to), next->team, next->setPiece};
    } else {
        const BallPossession& holder = next->from > time && next != play.possessions.begin() ? *(next - 1) : *next;
        state.situation = {ballPlace(time + 1), holder.team};
        if (holder.role != Role::Keeper && holder.setPiece != EventKind::Penalty) {
            state.presser = nearestOutfielder(runners, opponentOf(holder.team), state.situation.ball);
        }
    }
    const auto coming =
        std::partition_point(goals.begin(), goals.end(), [&](const MatchEvent& goal) { return goal.time <= time; });
    if (!state.inPlay && coming != goals.begin() && time - (coming - 1)->time < celebrationSeconds) {
        state.goal = &*(coming - 1);
    }
    return state;
}

/// A personal offset that changes every few seconds, so that a side does not move as one block.
glm::vec2 drift(const PlayState& play, int player, int key) {
    constexpr int fewestKeys = 8;
    constexpr int rhythms = 7;
    const int interval = key / (fewestKeys + player % rhythms);
    const std::uint32_t hash = hashOf(play.seed, player, interval);
    return glm::vec2(hash & 0xffff, hash >> 16) / 32768.0F - 1.0F;
}

MoveTarget targetOf(const PlayState& play, const PitchState& state, int player, int key) {
    constexpr float pressingDistance = 2;
    const PitchAndPeriod& pitch = play.pitch;
    const TeamSide team = sideOf(player);
    if (player == state.presser) {
        const glm::vec2 ownGoal = pitch.beforeGoal(opponentOf(team), 0);
        return {.place = pitch.inside(stepTowards(state.situation.ball, ownGoal, pressingDistance)),
                .speed = runningSpeed,
                .seconds = 1};
    }
    if (state.goal != nullptr && state.goal->team == team && !isKeeper(player)) {
        return {.place = celebrationPlace(pitch, player, state.goal->place), .speed = runningSpeed, .seconds = 1.2F};
    }
    const glm::vec2 place = formationPlace(pitch, player, state.situation);
    if (isKeeper(player)) {
        return {.place = place, .speed = runningSpeed, .seconds = 1.2F};
    }
    constexpr float driftInPlay = 4.0F;
    constexpr float driftInStoppage = 1.5F;
    const float looseness = (state.inPlay ? driftInPlay : driftInStoppage) * pitch.markingScale();
    return {.place = pitch.inside(place + looseness * drift(play, player, key)),
            .speed = state.inPlay ? runningSpeed : joggingSpeed,
            .seconds = 2.5F};
}

/// Takes the runner to `key`. The target gives way wherever it would put the next required position out of reach.
void step(Runner& runner, const MoveTarget& target, int key) {
    glm::vec2 wanted = shortened((target.place - runner.place) / target.seconds, target.speed);
    const auto accelerated = [&] {
        return runner.velocity + shortened(wanted - runner.velocity, acceleration * stepSeconds);
    };
    if (runner.requiredPositions.empty()) {
        runner.velocity = accelerated();
    } else {
        const RequiredPosition next = runner.requiredPositions.front();
        const float secondsAfter = static_cast<float>(next.key - key) * stepSeconds;
        const glm::vec2 needed = (next.place - runner.place) / (secondsAfter + stepSeconds);
        constexpr float urgentSeconds = 2;
        if (secondsAfter < urgentSeconds || glm::dot(needed, needed) > joggingSpeed * joggingSpeed) {
            wanted = shortened(needed, topSpeed);
        }
        runner.velocity = accelerated();
        if (glm::distance(runner.place + runner.velocity * stepSeconds, next.place) > sprintSpeed * secondsAfter) {
            runner.velocity = shortened(needed, topSpeed);
        }
        runner.requiredPositions = runner.requiredPositions.subspan(next.key == key ? 1 : 0);
    }
    runner.place += runner.velocity * stepSeconds;
}

PlayerKey keyOf(const Runners& runners) {
    PlayerKey key;
    for (int player = 0; player < playerCount; ++player) {
        key.centimetres[player] = glm::i16vec2(runners[player].place * 100.0F);
    }
    return key;
}

} // namespace

void runPlayers(const PlayState& play, const LineUp& lineUp, std::span<PlayerKey> keys) {
    Runners runners;
    for (int player = 0; player < playerCount; ++player) {
        const std::span<const RequiredPosition> requiredPositions = lineUp.requiredPositions[player];
        runners[player] = {.place = requiredPositions.front().place, .requiredPositions = requiredPositions.subspan(1)};
    }
    const int kickOff = keyBefore(play.possessions.front().from);
    const int whistle = keyBefore(play.pitch.end());
    const int entrance = std::min(kickOff, keyBefore(play.pitch.start()) + 1);
    std::fill(keys.begin() + entrance, keys.begin() + kickOff + 1, keyOf(runners));

    const std::vector<MatchEvent> goals = goalsAmong(play.events);
    for (int key = kickOff + 1; key <= whistle; ++key) {
        const PitchState state = pitchStateAt(play, goals, runners, (key - 1) * playerKeySeconds);
        for (int player = 0; player < playerCount; ++player) {
            step(runners[player], targetOf(play, state, player, key), key);
            runners[player].place = play.pitch.inside(runners[player].place, -runOff);
        }
        keys[key] = keyOf(runners);
    }
}

} // namespace grandstand::football
