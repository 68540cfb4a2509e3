#pragma once

#include "core/stands/finding/FieldView.h"
#include "core/stands/finding/Flights.h"

#include <vector>

namespace grandstand {

/// Removes the roofs, leaning walls and sloping concourses from `flights`, all of which have a view of `field`.
void dropRoofsAndWalls(std::vector<Flight>& flights, const FieldView& field, const Terrain& terrain);

} // namespace grandstand
