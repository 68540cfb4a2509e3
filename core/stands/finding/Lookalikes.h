#pragma once

#include "core/stands/finding/FieldView.h"
#include "core/stands/finding/Flights.h"

#include <vector>

// Surfaces that have the shape of seating and are something else.

namespace grandstand {

/// Whether `flight` has too few rows, or too short ones, for a stand.
bool isTooSmall(const Flight& flight);

/// Removes hillsides, which are higher or more uneven than any stand. In a model that is mostly such, it also removes
/// the slopes that have no front wall.
void dropLandscape(std::vector<Flight>& flights, const Terrain& terrain);

/// Removes the floors inside hollow tiers, which may have a view through an open end.
void dropUndersides(std::vector<Flight>& flights, const Terrain& terrain);

/// Removes the roofs and walls from `flights`, all of which have a view of `field`.
void dropLookalikes(std::vector<Flight>& flights, const FieldView& field, const Terrain& terrain);

} // namespace grandstand
