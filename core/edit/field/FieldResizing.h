#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Stretches the gaze zones from a field of the size that `before` has to the project's own.
void stretchZones(Project& project, const Field& before);

} // namespace grandstand
