#include "core/match/football/PlayState.h"

#include "core/base/Hash.h"

namespace grandstand::football {

Play::Play(const Arena& field, int matchSeed, double kickOff, Party team)
    : arena(field), seed(matchSeed), now(kickOff), possessionSince(kickOff) {
    keys.push_back({.time = static_cast<float>(now), .position = onGrass({0, 0})});
    spells.push_back({.from = now, .to = now, .team = team, .setPiece = EventKind::KickOff});
}

float Play::roll(Luck purpose, float low, float high) const {
    return low + (high - low) * chance(seed, arena.period, keys.size(), purpose);
}

void Play::emit(EventKind kind, Party team) {
    events.push_back({now, ball(), kind, team, static_cast<std::uint8_t>(arena.period)});
    shots += kind == EventKind::Shot ? 1 : 0;
}

void Play::moveBall(glm::vec3 to, double arrival, float arc) {
    keys.back().arc = arc;
    keys.back().inPlay = restart ? 0 : 1;
    now = std::max(now, arrival);
    keys.push_back({.time = static_cast<float>(now), .position = to, .carrier = inPlan(to), .inPlay = 0});
}

void Play::takeBall(Party team, Role role) {
    if (team != possession()) {
        possessionSince = now;
    }
    spells.push_back({.from = now, .to = now, .team = team, .role = role});
}

void Play::runWithBall(glm::vec2 to, double arrival) {
    moveBall(onGrass(to), arrival);
    spells.back().to = now;
}

void Play::stop(EventKind kind, Party team, glm::vec2 place, double pause) {
    restart = Restart{kind, team, place, now + pause};
}

} // namespace grandstand::football
