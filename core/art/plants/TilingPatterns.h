#pragma once

#include "core/base/Noise.h"

// Patterns that repeat over the unit square.

namespace grandstand::plants {

inline int wrapIndex(int index, int count) {
    return (index % count + count) % count;
}

/// Where a point lies among Voronoi cells. Lengths are in cells.
struct CellPlace {
    float fromBorder;   ///< 0 on a border, rising to about 1 inside.
    glm::vec2 fromSite; ///< From the cell's site to the point.
    float random;       ///< A number from 0 to 1 that is the cell's own.
};

class TilingCells {
public:
    TilingCells(int columns, int rows, int seed);
    CellPlace operator()(glm::vec2 point) const;

private:
    glm::vec2 m_cells;
    Raster<glm::vec3> m_sites; ///< Each site's position and random number, with a wrapped border one cell wide.
};

} // namespace grandstand::plants
