#pragma once

#include "core/atlas/CharacterRasterizer.h"
#include "core/characters/Character.h"

class QPainter;

namespace grandstand {

/// Draws the joints of the rest pose into the camera's picture. Those of the humanoid map stand out, and `marked` has
/// its name beside it.
void drawSkeleton(QPainter& painter, const Character& character, const CharacterCamera& camera, HumanoidBone marked);

} // namespace grandstand
