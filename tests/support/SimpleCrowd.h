#pragma once

#include "core/project/ItemPath.h"
#include "core/runtime/crowd/Spectator.h"

#include <algorithm>

// A crowd whose every value can be worked out by hand, and ways to bake and read any crowd.

namespace grandstand {

/// No seats and no scenery. Every item's id is its name, except that teams are "team home", "team away" and
/// "team third".
/// - Regions `home`, `away`, `third` and `neutral` are seated, full and of passion 1.
/// - Modes are plain cosines that last 10 s, with no blend and no delay. Their L, A, T and pose are
///   `watching` 1.3, 0, 4, watching; `wave` 1.55, 0.25, 8, arms spread; `attack` 1.6, 0, 1, clapping;
///   `goal` 1.78, 0.15, 0.5, fists up; and `dismay` 1.1, 0, 4, head in hands, in rising order of priority.
/// - Nobody turns, arrives or starts a wave unasked.
Project simpleCrowdProject();

/// Adds a stand of one block with no structure and no aisle, whose first row is centred on (0, 0, -40) and faces +Z.
/// Seats are 0.5 m wide. The block's number is its place among the stands.
Block& addSimpleBlock(Project& project, int seatsInRow, int rows = 1, const Id& region = "home");

/// Ends the test program where the project passes a limit.
Shared<Pack> packOf(const Project& project, bool pictures = false);

struct CrowdQuery {
    double time = 0;
    std::vector<MatchEvent> events;
    std::vector<BallKey> ball;
    std::optional<glm::vec3> eye;
    /// The name of a mode to hold everybody in.
    std::string held;
};

struct TracedSeat : Spectator {
    SeatRecord record;
    int block = 0;
    int row = 0;
    std::string_view region;
    std::string_view modeName;
};
using TracedSeats = std::vector<TracedSeat>;

/// Every seat of `pack`, which the names in the result point into, under its default scenario's conditions.
TracedSeats traceSeats(const Pack& pack, const CrowdQuery& query = {});

int modeCalled(const Pack& pack, std::string_view name);

inline MatchEvent eventAt(double time, EventKind kind, TeamSide team = TeamSide::None) {
    return {.time = time, .kind = kind, .team = team};
}

template <class List, class Predicate>
double shareOf(const List& list, Predicate holds) {
    return static_cast<double>(std::count_if(list.begin(), list.end(), holds)) / static_cast<double>(list.size());
}

} // namespace grandstand
