#pragma once

#include "core/art/spectators/Paint.h"
#include "core/art/spectators/Sheet.h"
#include "core/base/Image.h"

#include <functional>

namespace grandstand::figures {

/// A point of a sheet.
struct Fragment {
    glm::vec3 position; ///< In body space.
    glm::vec2 uv;       ///< From 0 to 1 over its columns and its rows, by distance.
};

/// It is called long after the figure is built, so it holds copies of what it needs.
using Painter = std::function<Paint(const Fragment&)>;

/// A sheet spread over a rectangle of the texture.
struct Chart {
    Sheet sheet;
    Painter painter;
    glm::ivec2 corner;
    glm::ivec2 size;
    /// `Fragment::uv` of each column and each row.
    std::vector<float> us;
    std::vector<float> vs;

    /// Where a knot is, in texels.
    glm::vec2 texelOf(int column, int row) const;
};

/// Lays out charts, and paints them on demand.
class FigureTexture {
public:
    /// Gives a chart the highest place that has room, and of those the leftmost. `size` is in multiples of 8 texels.
    Chart add(const Sheet& sheet, glm::ivec2 size, Painter painter);

    MaskedImage draw() const;

private:
    glm::ivec2 claim(glm::ivec2 size);

    std::vector<Chart> m_charts;
    /// For each row of blocks, a bit for each block that is taken.
    std::vector<std::uint64_t> m_taken;
};

} // namespace grandstand::figures
