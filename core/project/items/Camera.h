#pragma once

#include "core/project/schema/Schema.h"

namespace grandstand {

struct Camera : Item {
    glm::dvec3 eye{0, 20, 60};
    glm::dvec3 target{0};
    double fov = 40;
    double follow = 0;
    double followAcross = 0.35;
    bool director = false;
    bool changesEnds = false;
};

template <>
const Schema& schemaOf<Camera>();

} // namespace grandstand
