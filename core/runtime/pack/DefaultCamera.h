#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The one called "broadcast", or else the first, or else one that sees the pitch.
Pack::Camera defaultCamera(const Pack& pack);

} // namespace grandstand
