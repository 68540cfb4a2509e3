#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Moves a pose `steps` later in the project's order, or as far as it goes.
void movePose(Project& project, const Id& pose, int steps);

/// Sentences on what removing poses has done to the texture address table.
std::vector<std::string> effectsOfRemovedPoses(const Project& before, const Project& after);

} // namespace grandstand
