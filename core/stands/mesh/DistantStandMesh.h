#pragma once

#include "core/base/Mesh.h"
#include "core/stands/seats/SeatShade.h"

namespace grandstand {

/// The steps and chairs of a block that builds its own, as one slope with their picture on it. `ground` is below the
/// first tread.
ModelPart buildDistantSteps(const Block& block, Color seatColor, double ground, const ShadeGrid& shade);

} // namespace grandstand
