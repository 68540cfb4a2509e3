#pragma once

#include "core/seatfinding/rows/Row.h"

#include <vector>

namespace grandstand {

/// Divides rows into bays, whose sides run straight down the rake from marks on the back row, at most `width` apart.
/// Gives a number for each spot of each row: its whole part says which bay, and its fraction how far across.
std::vector<std::vector<double>> baysOf(const std::vector<Row>& rows, float width);

/// `lines` with an aisle `aisle` wide cut out between bays that are at most `width` wide without it.
std::vector<Row> cutAisles(const std::vector<Row>& lines, float width, float aisle);

} // namespace grandstand
