#include "core/match/football/BallAndPlayerTracks.h"

#include "core/match/football/PlayerMovement.h"

namespace grandstand::football {
namespace {

/// Adds a half's ball keys. Each pass gains a key early in its flight, by which `carrier` has gone over to the
/// receiver.
void appendBall(std::vector<BallKey>& ball, const PlayState& play, const LineUp& lineUp,
                std::span<const PlayerKey> players) {
    constexpr float handOver = 0.3F;
    constexpr float shortestFlight = 0.4F;
    std::size_t onBall = 0;
    for (std::size_t index = 0; index + 1 < play.keys.size(); ++index) {
        const BallKey& key = play.keys[index];
        const float arrival = play.keys[index + 1].time;
        ball.push_back(key);
        while (onBall + 1 < play.possessions.size() && static_cast<float>(play.possessions[onBall].from) < arrival) {
            ++onBall;
        }
        const bool received = key.inPlay != 0 && static_cast<float>(play.possessions[onBall].from) == arrival;
        const bool tackled = onBall > 0 && static_cast<float>(play.possessions[onBall - 1].to) == arrival;
        if (received && !tackled && arrival - key.time > shortestFlight) {
            const float time = glm::mix(key.time, arrival, handOver);
            // A part of a parabola rises above its own chord by the square of its share.
            ball.back().arc = key.arc * handOver * handOver;
            ball.push_back({.time = time,
                            .position = ballAt(play.keys, time).position,
                            .carrier = playerAt(players, lineUp.players[onBall], time),
                            .arc = key.arc * (1 - handOver) * (1 - handOver)});
        }
    }
    ball.push_back(play.keys.back());
}

} // namespace

Tracks::Tracks(double seconds) : players(keyBefore(seconds) + 1) {}

void Tracks::add(const PlayState& period) {
    const LineUp lineUp = assignPlayers(period);
    runPlayers(period, lineUp, players);
    appendBall(ball, period, lineUp, players);
}

} // namespace grandstand::football
