#pragma once

#include "core/characters/surface/DetailLevel.h"

namespace grandstand {

struct LevelBudget {
    /// It aims at the first, and settles for the second rather than move the surface by more than `error`.
    std::size_t triangles = 0;
    std::size_t mostTriangles = 0;
    /// In metres of the stressed model. Past it, the seams of textures and colours give way.
    float error = 0;
};

/// `fine` with fewer triangles, but as plump. It is never empty.
DetailLevel coarserLevelOf(const DetailLevel& fine, const LevelBudget& budget);

} // namespace grandstand
