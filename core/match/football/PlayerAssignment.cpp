#include "core/match/football/PlayerAssignment.h"

#include "core/match/football/Formation.h"

namespace grandstand::football {
namespace {

/// A metre that a player cannot cover in time outweighs this many from their usual place.
constexpr float shortfallWeight = 100;

int keyAfter(double time) {
    return static_cast<int>(std::ceil(time / playerKeySeconds));
}

/// Just behind the ball, so that it lies at the player's feet.
glm::vec2 placeOnBall(const PlayState& play, const BallPossession& onBall, int key) {
    constexpr float behindBall = 0.4F;
    const double time = std::clamp(key * playerKeySeconds, onBall.from, onBall.to);
    return inPlan(ballAt(play.keys, time).position) - play.pitch.seenBy(onBall.team, {behindBall, 0});
}

/// How many metres the player would still be away from `next`, sprinting from the required position before it.
float shortfall(const std::vector<RequiredPosition>& requiredPositions, const RequiredPosition& next) {
    if (requiredPositions.empty()) {
        return 0;
    }
    const RequiredPosition& last = requiredPositions.back();
    const auto seconds = static_cast<float>((next.key - last.key) * playerKeySeconds);
    return std::max(0.0F, glm::distance(last.place, next.place) - sprintSpeed * seconds);
}

int bestPlacedPlayer(const PlayState& play, const LineUp& lineUp, const BallPossession& onBall) {
    const int keeper = keeperOf(onBall.team);
    if (onBall.role == Role::Keeper) {
        return keeper;
    }
    const RequiredPosition first{keyBefore(onBall.from), placeOnBall(play, onBall, keyBefore(onBall.from))};
    const int passer = lineUp.players.empty() || onBall.setPiece ? -1 : lineUp.players.back();
    int best = keeper + 1;
    float leastCost = std::numeric_limits<float>::max();
    for (int player = keeper + 1; player < keeper + playersPerSide; ++player) {
        const glm::vec2 usual = formationPlace(play.pitch, player, {first.place, onBall.team, onBall.setPiece});
        const float cost =
            glm::distance(usual, first.place) + shortfallWeight * shortfall(lineUp.requiredPositions[player], first);
        if (player != passer && cost < leastCost) {
            best = player;
            leastCost = cost;
        }
    }
    return best;
}

void addRequired(std::vector<RequiredPosition>& requiredPositions, const RequiredPosition& next) {
    if (requiredPositions.empty() || requiredPositions.back().key < next.key) {
        requiredPositions.push_back(next);
    }
}

} // namespace

LineUp assignPlayers(const PlayState& play) {
    LineUp lineUp;
    for (const BallPossession& onBall : play.possessions) {
        const int chosen = bestPlacedPlayer(play, lineUp, onBall);
        lineUp.players.push_back(chosen);
        for (int key = keyBefore(onBall.from); key <= keyAfter(onBall.to); ++key) {
            addRequired(lineUp.requiredPositions[chosen], {key, placeOnBall(play, onBall, key)});
        }
        if (onBall.setPiece != EventKind::KickOff) {
            continue;
        }
        for (int player = 0; player < playerCount; ++player) {
            const glm::vec2 place = formationPlace(play.pitch, player, {{0, 0}, onBall.team, onBall.setPiece});
            for (int key = keyBefore(onBall.from); key <= keyAfter(onBall.to); ++key) {
                addRequired(lineUp.requiredPositions[player], {key, place});
            }
        }
    }
    return lineUp;
}

} // namespace grandstand::football
