#include "core/match/Simulation.h"

#include "core/match/CustomAndPlacedEvents.h"
#include "core/match/football/BallAndPlayerTracks.h"
#include "core/match/football/CrowdEvents.h"
#include "core/match/football/HalfSimulation.h"
#include "core/match/football/LogReplay.h"
#include "core/match/rallies/ScoringBySport.h"

namespace grandstand {
namespace {

MatchRecording simulateFootball(const Scenario& scenario, glm::dvec2 fieldSize) {
    using namespace football;
    std::vector<MatchEvent> events;
    Tracks tracks(2 * halfSeconds);
    for (const int period : {1, 2}) {
        const PitchAndPeriod pitch{.halfSize = glm::max(fieldSize, smallestPitch) / 2.0,
                                   .period = period,
                                   .homeEdge = static_cast<float>(scenario.homeStrength - scenario.awayStrength)};
        const Script script = scriptFor(scenario.events, pitch);
        const PlayState play = playHalf(pitch, script, scenario.seed, scenario.chanceGoals);
        tracks.add(play);
        const std::vector<MatchEvent> ofHalf = eventsForCrowd(play, script.inserted);
        events.insert(events.end(), ofHalf.begin(), ofHalf.end());
    }
    // Play needs the smallest pitch's room, so on a smaller field it is shrunk to keep within the lines.
    const glm::vec2 shrink = fieldSize / glm::max(fieldSize, smallestPitch);
    for (MatchEvent& event : events) {
        event.place *= shrink;
    }
    for (BallKey& key : tracks.ball) {
        key.position *= atHeight(shrink, 1);
        key.carrier *= shrink;
    }
    for (PlayerKey& key : tracks.players) {
        for (glm::i16vec2& place : key.centimetres) {
            place = glm::vec2(place) * shrink;
        }
    }
    return {Records(std::move(events)), Records(std::move(tracks.ball)), Records(std::move(tracks.players))};
}

MatchRecording playStandardEvents(const Scenario& scenario, const Field& field) {
    if (scenario.replay) {
        const MatchRecording replayed = replayLog(scenario.events, field.halfSize());
        return field.sport == Sport::Football ? replayed : rallies::withOwnPlayers(replayed, field);
    }
    return field.sport == Sport::Football ? simulateFootball(scenario, {field.length, field.width})
                                          : rallies::playRallyMatch(scenario, field);
}

} // namespace

MatchRecording playScenario(const Scenario& scenario, const Field& field, const List<CustomEvent>& customEvents) {
    Scenario standard = scenario;
    standard.events = withoutCustomEvents(scenario.events);
    MatchRecording match = playStandardEvents(standard, field);
    addCustomEventsAndPlaces(match, scenario.events, customEvents,
                             scenario.replay ? longestMatch : simulatedSeconds(field.sport));
    return match;
}

double simulatedSeconds(Sport sport) {
    return sport == Sport::Football ? 2 * football::halfSeconds : rallies::secondsOf(sport);
}

} // namespace grandstand
