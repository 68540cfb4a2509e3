#pragma once

#include "tests/support/TestModel.h"

#include <cstdint>
#include <string>
#include <vector>

namespace grandstand {

/// A ground drawn by lot, which knows where its own seating is.
struct GeneratedGround {
    TestModel model;
    /// Only the treads and ramps that are meant for spectators.
    TestModel seating;
    /// Places on the seating, about a metre apart.
    std::vector<glm::vec3> knownSeats;
    /// What was drawn, for a failing test to print.
    std::string description;
};

/// A bowl, a horseshoe, four stands or one, of up to three tiers: stepped or ramped, hollow or solid, roofed or not, of
/// either winding, at any place and heading, and with things round it that are not seating.
GeneratedGround generateGround(std::uint32_t seed);

struct SeatingScore {
    /// The share of the seats that lie on the seating.
    double onSeating = 0;
    /// The share of the known seats that have a seat within 0.8 m.
    double seated = 0;
};

SeatingScore scoreOf(const std::vector<Seat>& seats, const GeneratedGround& ground);

} // namespace grandstand
