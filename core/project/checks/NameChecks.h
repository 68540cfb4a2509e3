#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// Refuses the heading of another column of the texture address table.
Result<> checkPoseName(const std::string& name);

/// Refuses the name of a standard event.
Result<> checkCustomEventName(const std::string& name);

/// Each pose and each event has a name of its own, by which tables and games find it. A merge or a hand edit can leave
/// one without.
void checkPoseAndEventNames(const Project& project, Problems& problems);

} // namespace grandstand
