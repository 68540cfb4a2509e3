#pragma once

#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The crowd's settings, poses, events, modes, rules, regions and zones, with ids turned into indices. Each list keeps
/// its order.
Pack::Crowd bakeCrowdTables(const Project& project);

} // namespace grandstand
