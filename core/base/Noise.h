#pragma once

#include "core/base/Image.h"
#include "core/base/Math.h"

namespace grandstand {

/// The point wrapped into the unit square, in cells, and always short of the far edges.
inline glm::vec2 inCells(glm::vec2 point, glm::vec2 cells) {
    return glm::min(glm::fract(point), 0.99999F) * cells;
}

/// Value noise within ±1 that repeats over the unit square.
class TilingNoise {
public:
    TilingNoise(int columns, int rows, int seed);
    explicit TilingNoise(int cells) : TilingNoise(cells, cells, cells) {}
    float operator()(glm::vec2 point) const;

private:
    glm::vec2 m_cells;
    Raster<float> m_values; ///< Ends with a copy of the first column and row.
};

} // namespace grandstand
