#pragma once

#include "core/runtime/pack/CrowdDefaults.h"
#include <span>

namespace grandstand {

/// The share of a region's seats that are taken at `time`. It moves towards what the score calls for at a set rate.
double fillAt(const CrowdBehaviour& crowd, double occupancy, TeamSide side, std::span<const MatchEvent> goals,
              double time);

} // namespace grandstand
