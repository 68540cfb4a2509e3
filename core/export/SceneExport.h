#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The whole of a pack at one moment of a scenario, as plain meshes: scenery, spectators, trees at rest, and reeds.
/// The trees of one species share a model. `pack` must have its pictures.
Scene sceneAt(const Pack& pack, std::size_t scenario, double time);

} // namespace grandstand
