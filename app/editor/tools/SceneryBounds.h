#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

Bounds boundsOf(const Piece& piece);

/// The field, the stands and the models.
Bounds groundBounds(const Pack& pack);

} // namespace grandstand
