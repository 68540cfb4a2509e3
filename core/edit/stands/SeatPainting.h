#pragma once

#include "core/project/items/PaintLayers.h"
#include "core/stands/seats/SeatLayout.h"

#include <functional>
#include <optional>

namespace grandstand {

/// One stroke of a round brush.
struct Stroke {
    glm::vec2 from{0};
    glm::vec2 to{0};
    float radius = 3;
    /// Of its two ends. With them the brush is a ball, and without them it reaches every tier above and below.
    std::optional<glm::vec2> heights;
};

/// Some of a project's seats.
struct SeatChoice {
    /// Whether a block may hold any. Only those blocks are laid out.
    std::function<bool(const Stand&, const Block&)> reaches = [](const Stand&, const Block&) { return true; };
    std::function<bool(const Block&, const Seat&)> takes = [](const Block&, const Seat&) { return true; };
};

enum class FillScope { Row, Block, Stand };

SeatChoice seatsUnder(const Stroke& stroke);

/// The seats that share a row, a block or a stand with `seat`. A row runs on through the stand's other blocks.
SeatChoice seatsBeside(const Stand& stand, const Block& block, const Seat& seat, FillScope scope);

/// The seats in the rectangle of rows that has `first` and `second` at opposite corners. It bends with curved rows,
/// and runs on through other blocks.
SeatChoice seatsBetween(const Seat& first, const Seat& second);

/// Leaves out `share` of the seats. The same `seed` leaves out the same ones.
SeatChoice scattered(SeatChoice choice, double share, std::uint32_t seed);

/// Paints the chosen seats, except in blocks that are hidden or locked. An empty value wipes them.
void paintSeats(Project& project, const SeatChoice& choice, const Layer& layer, const std::string& value);

/// Puts the seats under `stroke` in `region`. An empty region gives them back to their block's own.
void paintSeats(Project& project, const Stroke& stroke, const Id& region);

} // namespace grandstand
