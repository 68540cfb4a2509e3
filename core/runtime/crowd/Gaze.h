#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The X and Z in the world that the crowd faces: its target's track averaged over the last moments.
glm::vec2 focusAt(const Pack::Crowd& crowd, std::span<const BallKey> ball, glm::vec3 eye, double time);

} // namespace grandstand
