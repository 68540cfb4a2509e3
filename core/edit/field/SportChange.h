#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Gives the field the usual size and colours of its sport, which has just been changed from that of `before`.
/// Gaze zones follow, cameras do where there is no stand, and rules for points or beats are added where there is none.
void fitToSport(Project& project, const Field& before);

} // namespace grandstand
