#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// One figure at one moment.
struct Athlete {
    Sport sport = Sport::Football;
    /// Chooses skin and hair.
    int number = 0;
    Kit kit;
    glm::vec3 foot{0};
    float yaw = 0;
    /// From 0 standing to 1 at a sprint.
    float effort = 0;
    /// The phase of the run, in radians.
    float stride = 0;
    /// From 0 to 1 with both arms in the air.
    float celebration = 0;
    /// Takes a third of the triangles.
    bool isSmall = false;
};

void addAthlete(Mesh& mesh, const Athlete& athlete);
void addSphere(Mesh& mesh, glm::vec3 center, float radius, Color color);

} // namespace grandstand
