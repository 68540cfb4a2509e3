#pragma once

#include "core/art/spectators/Figure.h"

namespace grandstand::figures {

/// All from 0 to 1, but `smile` and `brows` go down to -1.
struct Grimace {
    float mouthOpen = 0;
    float smile = 0;
    float brows = 0;
    float worry = 0;
    float squint = 0;
};

Grimace grimaceOf(const Figure& figure, Expression expression);

/// The skin, features and beard at a point of head space.
Paint paintFace(const Figure& figure, const Grimace& grimace, glm::vec3 point);

Paint withEyewear(const Figure& figure, glm::vec3 point, const Paint& under);

} // namespace grandstand::figures
