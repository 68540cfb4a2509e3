#pragma once

#include "core/seatfinding/reload/SeatMatching.h"

#include <optional>
#include <string>
#include <vector>

// What the artist is told after seats have been found, reloaded or imported.

namespace grandstand {

struct SeatingReport {
    std::size_t seats = 0;
    std::size_t blocks = 0;
    std::size_t stands = 0;
    /// Where they took the place of others.
    std::optional<SeatChanges> changes;
    /// Then the stands and blocks that gained seats, with only those seats.
    std::vector<Stand> added;
    /// Sentences on what else was done.
    std::vector<std::string> notes;

    /// Such as "1200 seats in 4 blocks of 1 stand; 0 added, 300 moved and 24 lost".
    /// `write` may spell the numbers in the artist's own way.
    std::string summary(std::string (*write)(std::size_t) = nullptr) const;
};

/// Sentences on where a reload added and lost seats.
std::vector<std::string> notesOn(const CarriedOver& carried);

} // namespace grandstand
