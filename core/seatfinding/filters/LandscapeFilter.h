#pragma once

#include "core/seatfinding/filters/RowGroup.h"

#include <vector>

namespace grandstand {

/// Removes hillsides, which are higher or more uneven than any stand. In a model that is mostly such, it also removes
/// the slopes that have no front wall.
void dropLandscape(std::vector<RowGroup>& groups, const ModelProbe& modelProbe);

} // namespace grandstand
