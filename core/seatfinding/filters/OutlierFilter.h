#pragma once

#include "core/seatfinding/filters/FieldVisibility.h"
#include "core/seatfinding/filters/RowGroup.h"

#include <vector>

namespace grandstand {

/// Removes what is small or high up, and so belongs to some other building, unless it leads on from the stands.
void dropOutliers(std::vector<RowGroup>& groups, const FieldVisibility& field);

} // namespace grandstand
