#pragma once

#include "core/project/Project.h"
#include "core/spatial/GroundSurface.h"

namespace grandstand {

/// Puts the trees and reed patches that have moved on the level since `before` as far above the ground as they were.
/// One that was given another height keeps it.
void keepPlantsOnGround(Project& project, const Project& before, const GroundSurface& ground);

} // namespace grandstand
