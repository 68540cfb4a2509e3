#include "core/match/rallies/CourtMovement.h"

#include "core/base/Hash.h"
#include "core/match/football/PlayerAssignment.h"

namespace grandstand::games {

std::vector<PlayerKey> footworkOf(std::span<const BallKey> ball, std::span<const Possession> possessions,
                                  std::span<const Duty> duties) {
    constexpr double notice = 2;
    std::vector<PlayerKey> keys(football::keyBefore(ball.back().time) + 1);
    std::array<glm::vec2, playerCount> places{};
    for (std::size_t key = 0; key < keys.size(); ++key) {
        const double time = static_cast<double>(key) * playerKeySeconds;
        while (possessions.size() > 1 && possessions[1].time <= time) {
            possessions = possessions.subspan(1);
        }
        duties = {std::ranges::lower_bound(duties, time - playerKeySeconds / 2, {}, &Duty::time), duties.end()};
        const std::span<const Duty> soon(duties.begin(),
                                         std::ranges::lower_bound(duties, time + notice, {}, &Duty::time));
        const auto& [since, court, attackers] = possessions.front();
        const glm::vec2 focus = inPlan(ballAt(ball, time).position);
        const bool keepsUp = lookOf(court.sport).ballRadius == 0;
        for (const Party team : {Party::Home, Party::Away}) {
            const auto side = static_cast<int>(team);
            for (int member = 0; member < lookOf(court.sport).players[side]; ++member) {
                const int player = side * playersPerSide + member;
                const auto duty = std::ranges::find(soon, player, &Duty::player);
                const bool called = duty != soon.end();
                const glm::vec2 goal = called ? duty->place - court.seenBy(team, {0.4F, 0})
                                              : postOf(court, team, member, attackers, focus);
                const double seconds = called ? std::max(duty->time - time, 0.0) : keepsUp ? 0 : 0.7;
                const glm::vec2 step =
                    (goal - places[player]) * static_cast<float>(playerKeySeconds / (playerKeySeconds + seconds));
                // Each has a pace of their own, or all would cross the court in one heap.
                const float stride = called || keepsUp ? 3.8F : 1.2F + 1.6F * chance(player, 1);
                places[player] = key == 0 ? goal : places[player] + football::shortened(step, stride);
                keys[key].centimetres[player] = glm::i16vec2(places[player] * 100.0F);
            }
        }
    }
    return keys;
}

} // namespace grandstand::games
