#include "core/runtime/match/Match.h"

namespace grandstand {

double MatchRecording::duration() const {
    return std::max(events.size() == 0 ? 0 : (*events).back().time, ball.size() == 0 ? 0.0 : (*ball).back().time);
}

std::array<int, 2> MatchRecording::scoreAt(double time) const {
    if (scores.size() == 0) {
        return grandstand::scoreAt(goalsAmong(*events), time);
    }
    const auto next = std::ranges::upper_bound(scores, static_cast<float>(time), {}, &ScoreKey::time);
    const ScoreKey key = next == scores.begin() ? ScoreKey() : *(next - 1);
    return {key.score[0], key.score[1]};
}

std::vector<MatchEvent> goalsAmong(std::span<const MatchEvent> events) {
    std::vector<MatchEvent> goals;
    std::copy_if(events.begin(), events.end(), std::back_inserter(goals), isGoal);
    return goals;
}

std::array<int, 2> scoreAt(std::span<const MatchEvent> goals, double time) {
    std::array<int, 2> score{};
    for (const MatchEvent& goal : goals) {
        score[static_cast<std::size_t>(goal.team)] += goal.time <= time ? 1 : 0;
    }
    return score;
}

BallKey ballAt(std::span<const BallKey> keys, double time) {
    if (keys.empty()) {
        return {.inPlay = 0};
    }
    const auto next = std::upper_bound(keys.begin(), keys.end(), time,
                                       [](double when, const BallKey& key) { return when < key.time; });
    if (next == keys.begin() || next == keys.end()) {
        return next == keys.begin() ? keys.front() : keys.back();
    }
    BallKey ball = *(next - 1);
    const auto part = static_cast<float>((time - ball.time) / (next->time - ball.time));
    ball.position = glm::mix(ball.position, next->position, part) + worldUp * (4 * ball.arc * part * (1 - part));
    ball.carrier = glm::mix(ball.carrier, next->carrier, part);
    return ball;
}

glm::vec2 playerAt(std::span<const PlayerKey> keys, int player, double time) {
    const auto last = static_cast<double>(keys.size() - 1);
    const double place = std::clamp(time / playerKeySeconds, 0.0, last);
    const auto at = [&](double key) {
        return glm::vec2(keys[static_cast<std::size_t>(std::min(key, last))].centimetres[player]) / 100.0F;
    };
    return glm::mix(at(place), at(place + 1), static_cast<float>(place - std::floor(place)));
}

} // namespace grandstand
