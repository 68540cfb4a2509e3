#pragma once

#include "core/base/Mesh.h"
#include "core/stands/seats/SeatShade.h"

// What stands on the treads. It follows the seats, so it suits listed blocks as it does built ones.

namespace grandstand {

/// A chair for every seat, as strips that repeat a picture with the back in its top half and the pan in its bottom.
Mesh buildChairs(const Block& block, Color color, const ShadeGrid& shade);

/// Adds a terrace's crush barriers: short lengths every few metres of depth, each behind a gap in those before it.
void addBarriers(Mesh& mesh, const Block& block, Color color, const ShadeGrid& shade);

} // namespace grandstand
