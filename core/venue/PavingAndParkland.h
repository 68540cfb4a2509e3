#pragma once

#include "core/venue/Pitch.h"

namespace grandstand {

/// Paving round the pitch to a little beyond `built`, then parkland. All are in field space.
Model buildPavingAndParkland(const Field& field, const Bounds& built, const PitchArt& art);

} // namespace grandstand
