#pragma once

#include "core/base/Mesh.h"
#include "core/stands/Shade.h"

namespace grandstand {

/// The steps, walls, chairs and roof of one block of `stand`, in the world's coordinates.
/// `groundLevel` is where walls end. `shade` darkens the steps and chairs as it does their spectators.
Model buildBlockModel(const Stand& stand, const Block& block, double groundLevel, const Shared<Image>& chair,
                      const ShadeGrid& shade);

} // namespace grandstand
