#pragma once

#include "core/seatfinding/rows/Row.h"

namespace grandstand {

/// As many seats as fit along `line`, spread to its ends where that adds under a tenth to their width.
Row seatsAlong(const Row& line, float seatWidth);

} // namespace grandstand
