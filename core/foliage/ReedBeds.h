#pragma once

#include "core/foliage/TreeBuilding.h"

namespace grandstand {

/// The billboards of `bed`. They stand on one hashed grid, so that patches that overlap are no denser, and a new patch
/// moves none. They follow the slope of the ground from their patch's middle.
ReedBillboards growReeds(const ReedBed& bed, const PlantSprites& sprites,
                         const std::function<double(glm::dvec2)>& groundAt);

} // namespace grandstand
