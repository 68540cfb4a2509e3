#pragma once

#include "core/stands/finding/SeatRows.h"
#include "core/stands/finding/Terrain.h"

#include <vector>

namespace grandstand {

/// A seat at the pivot of each chair: an object of a chair's size that is repeated many times. It faces away from its
/// backrest. Unless `anyShape`, it must be called a chair or a seat, or else have a backrest and stand on a floor.
std::vector<LooseSeat> findChairs(const Terrain& terrain, bool anyShape);

} // namespace grandstand
