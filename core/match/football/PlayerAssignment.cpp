#include "core/match/football/PlayerAssignment.h"

#include "core/match/football/Formation.h"

namespace grandstand::football {
namespace {

int keyAfter(double time) {
    return static_cast<int>(std::ceil(time / playerKeySeconds));
}

/// Just behind the ball, so that it lies at the player's feet.
glm::vec2 placeOnBall(const Play& play, const Spell& spell, int key) {
    const double time = std::clamp(key * playerKeySeconds, spell.from, spell.to);
    return inPlan(ballAt(play.keys, time).position) - play.arena.seenBy(spell.team, {0.4F, 0});
}

/// How many metres the player would still be away from `next`, sprinting from the appointment before it.
float shortfall(const std::vector<Appointment>& appointments, const Appointment& next) {
    if (appointments.empty()) {
        return 0;
    }
    const Appointment& last = appointments.back();
    const auto seconds = static_cast<float>((next.key - last.key) * playerKeySeconds);
    return std::max(0.0F, glm::distance(last.place, next.place) - sprintSpeed * seconds);
}

int bestPlaced(const Play& play, const LineUp& cast, const Spell& spell) {
    const int keeper = keeperOf(spell.team);
    if (spell.role == Role::Keeper) {
        return keeper;
    }
    const Appointment first{keyBefore(spell.from), placeOnBall(play, spell, keyBefore(spell.from))};
    const int passer = cast.players.empty() || spell.setPiece ? -1 : cast.players.back();
    int best = keeper + 1;
    float leastCost = std::numeric_limits<float>::max();
    for (int player = keeper + 1; player < keeper + playersPerSide; ++player) {
        const glm::vec2 usual = formationPlace(play.arena, player, {first.place, spell.team, spell.setPiece});
        const float cost = glm::distance(usual, first.place) + 100 * shortfall(cast.appointments[player], first);
        if (player != passer && cost < leastCost) {
            best = player;
            leastCost = cost;
        }
    }
    return best;
}

void appoint(std::vector<Appointment>& appointments, const Appointment& next) {
    if (appointments.empty() || appointments.back().key < next.key) {
        appointments.push_back(next);
    }
}

} // namespace

LineUp castPlayers(const Play& play) {
    LineUp cast;
    for (const Spell& spell : play.spells) {
        const int onBall = bestPlaced(play, cast, spell);
        cast.players.push_back(onBall);
        for (int key = keyBefore(spell.from); key <= keyAfter(spell.to); ++key) {
            appoint(cast.appointments[onBall], {key, placeOnBall(play, spell, key)});
        }
        if (spell.setPiece != EventKind::KickOff) {
            continue;
        }
        for (int player = 0; player < playerCount; ++player) {
            const glm::vec2 place = formationPlace(play.arena, player, {{0, 0}, spell.team, spell.setPiece});
            for (int key = keyBefore(spell.from); key <= keyAfter(spell.to); ++key) {
                appoint(cast.appointments[player], {key, place});
            }
        }
    }
    return cast;
}

} // namespace grandstand::football
