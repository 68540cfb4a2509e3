#pragma once

#include "app/editor/tools/Picker.h"

namespace grandstand {

/// Multiplies the distance to what is at `pixel` of a picture of that `size`, which stays there. It stops short of the
/// ground, a roof or a spectator.
void zoomToPointer(View& view, QSizeF size, QPointF pixel, float wantedFactor, const Picker& picker);

} // namespace grandstand
