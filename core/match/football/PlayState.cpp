#include "core/match/football/PlayState.h"

#include "core/base/Hash.h"

namespace grandstand::football {

PlayState::PlayState(const PitchAndPeriod& field, int matchSeed, double kickOff, TeamSide team)
    : pitch(field), seed(matchSeed), now(kickOff), possessionSince(kickOff) {
    keys.push_back({.time = static_cast<float>(now), .position = onGrass({0, 0})});
    possessions.push_back({.from = now, .to = now, .team = team, .setPiece = EventKind::KickOff});
}

float PlayState::roll(RandomPurpose purpose, float low, float high) const {
    return low + (high - low) * chance(seed, pitch.period, keys.size(), purpose);
}

void PlayState::emit(EventKind kind, TeamSide team) {
    events.push_back({now, ball(), kind, team, static_cast<std::uint8_t>(pitch.period)});
    shots += kind == EventKind::Shot ? 1 : 0;
}

void PlayState::moveBall(glm::vec3 to, double arrival, float arc) {
    keys.back().arc = arc;
    keys.back().inPlay = restart ? 0 : 1;
    now = std::max(now, arrival);
    keys.push_back({.time = static_cast<float>(now), .position = to, .carrier = inPlan(to), .inPlay = 0});
}

void PlayState::takeBall(TeamSide team, Role role) {
    if (team != possession()) {
        possessionSince = now;
    }
    possessions.push_back({.from = now, .to = now, .team = team, .role = role});
}

void PlayState::runWithBall(glm::vec2 to, double arrival) {
    moveBall(onGrass(to), arrival);
    possessions.back().to = now;
}

void PlayState::stop(EventKind kind, TeamSide team, glm::vec2 place, double pause) {
    restart = Restart{kind, team, place, now + pause};
}

} // namespace grandstand::football
