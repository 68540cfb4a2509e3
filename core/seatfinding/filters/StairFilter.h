#pragma once

#include "core/seatfinding/rows/Row.h"

#include <vector>

namespace grandstand {

/// Removes the steps of aisles, which are short, and either shallower than the rows beside them or sunk between
/// longer ones.
void dropStairs(std::vector<Row>& rows);

} // namespace grandstand
