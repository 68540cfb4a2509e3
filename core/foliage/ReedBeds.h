#pragma once

#include "core/foliage/TreeBuilding.h"

namespace grandstand {

/// The cards of `bed`. They stand on one hashed grid, so that patches that overlap are no denser, and a new patch
/// moves none.
ReedCards growReeds(const ReedBed& bed, const PlantSprites& sprites);

} // namespace grandstand
