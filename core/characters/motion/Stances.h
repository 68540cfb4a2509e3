#pragma once

#include "core/characters/motion/BodyStance.h"
#include "core/characters/motion/GesturePoser.h"

namespace grandstand {

/// As `CharacterMotion::stances`. Where a body cannot get its head so low, its stance is the lowest that it has, and
/// shaders sink it by the rest.
std::vector<BodyStance> stancesOf(const Character& character, const GesturePoser& poser, const JointPose& upright);

} // namespace grandstand
