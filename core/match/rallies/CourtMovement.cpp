#include "core/match/rallies/CourtMovement.h"

#include "core/base/Hash.h"
#include "core/match/football/PlayerAssignment.h"

namespace grandstand::rallies {
namespace {

constexpr double secondsToWaitingPlace = 0.7;
/// In metres from one key to the next.
constexpr float longestStride = 3.8F;

} // namespace

std::vector<PlayerKey> movePlayers(std::span<const BallKey> ball, std::span<const Possession> possessions,
                                   std::span<const RequiredPosition> requiredPositions) {
    constexpr double notice = 2;
    // In metres.
    constexpr float behindBall = 0.4F;
    constexpr float shortestStride = 1.2F;
    constexpr float strideSpread = 1.6F;
    constexpr int strideSalt = 1;
    std::vector<PlayerKey> keys(football::keyBefore(ball.back().time) + 1);
    std::array<glm::vec2, playerCount> places{};
    for (std::size_t key = 0; key < keys.size(); ++key) {
        const double time = static_cast<double>(key) * playerKeySeconds;
        while (possessions.size() > 1 && possessions[1].time <= time) {
            possessions = possessions.subspan(1);
        }
        requiredPositions = {
            std::ranges::lower_bound(requiredPositions, time - playerKeySeconds / 2, {}, &RequiredPosition::time),
            requiredPositions.end()};
        const std::span<const RequiredPosition> soon(
            requiredPositions.begin(),
            std::ranges::lower_bound(requiredPositions, time + notice, {}, &RequiredPosition::time));
        const auto& [since, court, attackers] = possessions.front();
        const glm::vec2 focus = inPlan(ballAt(ball, time).position);
        const bool followsTrack = lookOf(court.sport).ballRadius == 0;
        for (const TeamSide team : {TeamSide::Home, TeamSide::Away}) {
            const auto side = static_cast<int>(team);
            for (int member = 0; member < lookOf(court.sport).players[side]; ++member) {
                const int player = side * playersPerSide + member;
                const auto required = std::ranges::find(soon, player, &RequiredPosition::player);
                const bool called = required != soon.end();
                const glm::vec2 goal = called ? required->place - court.seenBy(team, {behindBall, 0})
                                              : waitingPlaceOf(court, team, member, attackers, focus);
                const double seconds = called         ? std::max(required->time - time, 0.0)
                                       : followsTrack ? 0
                                                      : secondsToWaitingPlace;
                const glm::vec2 step =
                    (goal - places[player]) * static_cast<float>(playerKeySeconds / (playerKeySeconds + seconds));
                // Each has a pace of their own, or all would cross the court in one heap.
                const float stride =
                    called || followsTrack ? longestStride : shortestStride + strideSpread * chance(player, strideSalt);
                places[player] = key == 0 ? goal : places[player] + football::shortened(step, stride);
                keys[key].centimetres[player] = glm::i16vec2(places[player] * 100.0F);
            }
        }
    }
    return keys;
}

} // namespace grandstand::rallies
