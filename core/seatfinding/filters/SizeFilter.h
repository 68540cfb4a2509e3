#pragma once

#include "core/seatfinding/filters/RowGroup.h"

namespace grandstand {

/// Whether `group` has too few rows, or too short ones, for a stand.
bool isTooSmall(const RowGroup& group);

} // namespace grandstand
