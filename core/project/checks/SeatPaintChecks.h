#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// Seats are painted only with regions that exist.
void checkPaintedRegions(const Project& project, Problems& problems);

/// No model keeps seats that a reload has lost.
void checkLostSeats(const Project& project, Problems& problems);

} // namespace grandstand
