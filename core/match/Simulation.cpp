#include "core/match/Simulation.h"

#include "core/match/Atmosphere.h"
#include "core/match/Director.h"
#include "core/match/Running.h"

namespace grandstand {
namespace {

using namespace football;

/// Adds a half's ball keys. Each pass gains a key early in its flight, by which `carrier` has gone over to the
/// receiver.
void appendBall(std::vector<BallKey>& ball, const Play& play, const Cast& cast, std::span<const PlayerKey> players) {
    constexpr float handOver = 0.3F;
    constexpr float shortestFlight = 0.4F;
    std::size_t spell = 0;
    for (std::size_t index = 0; index + 1 < play.keys.size(); ++index) {
        const BallKey& key = play.keys[index];
        const float arrival = play.keys[index + 1].time;
        ball.push_back(key);
        while (spell + 1 < play.spells.size() && static_cast<float>(play.spells[spell].from) < arrival) {
            ++spell;
        }
        const bool received = key.inPlay != 0 && static_cast<float>(play.spells[spell].from) == arrival;
        const bool tackled = spell > 0 && static_cast<float>(play.spells[spell - 1].to) == arrival;
        if (received && !tackled && arrival - key.time > shortestFlight) {
            const float time = glm::mix(key.time, arrival, handOver);
            // A part of a parabola rises above its own chord by the square of its share.
            ball.back().arc = key.arc * handOver * handOver;
            ball.push_back({time, ballAt(play.keys, time).position, playerAt(players, cast.players[spell], time),
                            key.arc * (1 - handOver) * (1 - handOver)});
        }
    }
    ball.push_back(play.keys.back());
}

} // namespace

MatchRecording simulateMatch(const Scenario& scenario, glm::dvec2 fieldSize) {
    std::vector<MatchEvent> events;
    std::vector<BallKey> ball;
    std::vector<PlayerKey> players(keyBefore(2 * halfSeconds) + 1);
    for (const int period : {1, 2}) {
        const Arena arena{glm::vec2(fieldSize / 2.0), period};
        const Script script = scriptFor(scenario.events, arena);
        const Play play = playHalf(arena, script, scenario.seed, scenario.chanceGoals);
        const Cast cast = castPlayers(play);
        runPlayers(play, cast, players);
        appendBall(ball, play, cast, players);
        const std::vector<MatchEvent> ofHalf = eventsForCrowd(play, script.inserted);
        events.insert(events.end(), ofHalf.begin(), ofHalf.end());
    }
    return {Records(std::move(events)), Records(std::move(ball)), Records(std::move(players))};
}

} // namespace grandstand
