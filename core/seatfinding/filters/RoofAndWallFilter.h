#pragma once

#include "core/seatfinding/filters/FieldVisibility.h"
#include "core/seatfinding/filters/RowGroup.h"

#include <vector>

namespace grandstand {

/// Removes the roofs, leaning walls and sloping concourses from `groups`, all of which have a view of `field`.
void dropRoofsAndWalls(std::vector<RowGroup>& groups, const FieldVisibility& field, const ModelProbe& modelProbe);

} // namespace grandstand
