#pragma once

#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The crowd's settings, modes, rules, regions and zones, with ids turned into indices. Modes and regions keep their
/// order.
Pack::Crowd bakeCrowdTables(const Project& project);

} // namespace grandstand
