#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Stretches the gaze zones from a field of the size that `before` has to the project's own.
void stretchZones(Project& project, const Field& before);

/// Gives the field the usual size and colours of its sport, which has just been changed from that of `before`.
/// Gaze zones follow, cameras do where there is no stand, and rules for points or beats are added where there is none.
void fitToSport(Project& project, const Field& before);

/// Adds those that the project lacks of "broadcast", "behind the goal", "touchline", "aerial" and "director".
void addMatchCameras(Project& project);

} // namespace grandstand
