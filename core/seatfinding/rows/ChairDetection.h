#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/RowsFromSeats.h"

#include <vector>

namespace grandstand {

/// A seat at the pivot of each chair: an object of a chair's size that is repeated many times, or such a piece of a
/// larger object. It faces away from its backrest. Unless `anyShape`, chairs must stand in rows, and be called a chair
/// or a seat or else have a backrest and stand on a floor.
std::vector<LooseSeat> findChairs(const ModelProbe& modelProbe, bool anyShape);

/// The width of the commonest object that has a chair's proportions, whatever its size. 0 if there is none.
float commonChairWidth(const ModelProbe& modelProbe);

} // namespace grandstand
