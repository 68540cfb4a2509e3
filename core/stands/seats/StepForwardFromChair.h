#pragma once

#include "core/spatial/RayCaster.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

/// How far forward, in metres, the people of a block must move to stand clear of the chairs that `models` have at their
/// seats. They stay on the tread and behind the next row. It is 0 where most seats have no such chair.
float measureStandingStep(const Seating& seating, const RayCaster& models);

} // namespace grandstand
