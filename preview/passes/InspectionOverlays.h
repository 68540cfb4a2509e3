#pragma once

#include "preview/FrameSettings.h"

namespace grandstand {

/// The colour that an inspection gives to the region, block, mode or form of billboard with this index.
Color markOf(const Frame& frame, std::size_t index);

/// The gaze zones on the field, each with its point, and a ring where the crowd is looking. In field space,
/// and to be blended.
Mesh gazeMarks(const Pack& pack, const Frame& frame);

} // namespace grandstand
