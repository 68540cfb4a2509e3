#pragma once

#include "core/edit/items/TurnAndShift.h"
#include "core/project/Project.h"

namespace grandstand {

/// Takes the cameras along. Fails where the field would leave the world.
Result<> moveField(Project& project, const Motion& motion);

/// Takes the cameras from where the field `was` to its present centre, heading and level.
void followField(Project& project, const Field& was);

} // namespace grandstand
