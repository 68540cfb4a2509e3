#pragma once

#include "core/characters/surface/DetailLevel.h"

namespace grandstand {

/// Marks the vertices that cannot be seen from any side.
void markBuriedVertices(DetailLevel& level, const RiggedModel& model);

/// Drops the pieces, such as teeth, whose vertices are buried.
void dropBuriedPieces(DetailLevel& level);

} // namespace grandstand
