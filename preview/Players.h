#pragma once

#include "core/runtime/Pack.h"

namespace grandstand {

struct PlayerMeshes {
    Mesh bodies;
    /// To be blended over the grass.
    Mesh shadows;
};

/// The 22 players in their kits and the ball, posed for `time`. Empty for a scenario without tracks.
PlayerMeshes posePlayers(const Pack::Scenario& scenario, double time, float fieldLevel, glm::vec3 sunDirection);

} // namespace grandstand
