#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// One stroke of a round brush, in plan.
struct Stroke {
    glm::vec2 from{0};
    glm::vec2 to{0};
    float radius = 3;
};

/// Puts the seats under `stroke` in `region`. An empty region gives them back to their block's own.
void paintSeats(Project& project, const Stroke& stroke, const Id& region);

} // namespace grandstand
