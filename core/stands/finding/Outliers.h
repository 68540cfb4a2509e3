#pragma once

#include "core/stands/finding/FieldView.h"
#include "core/stands/finding/Flights.h"

#include <vector>

namespace grandstand {

/// Removes what is small or high up, and so belongs to some other building, unless it leads on from the stands.
void dropOutliers(std::vector<Flight>& flights, const FieldView& field);

} // namespace grandstand
