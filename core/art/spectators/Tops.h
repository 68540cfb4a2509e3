#pragma once

#include "core/art/spectators/Figure.h"

namespace grandstand::figures {

/// The shirt, the jacket or the neck at a point of the trunk.
Paint paintTop(const Figure& figure, glm::vec3 at);

/// How far down the arm a sleeve reaches.
float sleeveLengthOf(const Figure& figure);

/// The sleeve or the skin at a point of the left arm.
Paint paintArm(const Figure& figure, glm::vec3 at);

/// The bars of a scarf, one pair to each unit of `along`.
inline Paint scarfBars(float along) {
    return mix(firstColor, secondColor, ramp(-0.05F, -0.35F, zigzag(along)));
}

} // namespace grandstand::figures
