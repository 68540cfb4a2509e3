#pragma once

#include "core/seatfinding/filters/RowGroup.h"

#include <vector>

namespace grandstand {

/// Removes the floors inside hollow tiers, which may have a view through an open end.
void dropUndersides(std::vector<RowGroup>& groups, const ModelProbe& modelProbe);

} // namespace grandstand
