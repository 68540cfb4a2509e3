#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Adds those that the project lacks of "broadcast", "behind the goal", "touchline", "aerial" and "director".
void addMatchCameras(Project& project);

/// Places the match cameras anew for the field's size. Those high up stay where a stand or a model may hold them.
void refitMatchCameras(Project& project);

} // namespace grandstand
