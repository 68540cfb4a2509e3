#pragma once

#include "core/base/Image.h"

#include <glm/common.hpp>

#include <algorithm>

namespace grandstand {

/// Copies `from` into `to`, with its top left texel at `corner`. What falls outside `to` is left out.
template <class Texel>
void paste(const Raster<Texel>& from, Raster<Texel>& to, glm::ivec2 corner) {
    const glm::ivec2 low = glm::max(corner, 0);
    const glm::ivec2 high = glm::min(corner + glm::ivec2(from.width, from.height), glm::ivec2(to.width, to.height));
    for (int y = low.y; y < high.y && low.x < high.x; ++y) {
        std::copy_n(&from.at(low.x - corner.x, y - corner.y), high.x - low.x, &to.at(low.x, y));
    }
}

/// Clear where it reaches past `from`. An empty raster stays empty.
template <class Texel>
Raster<Texel> cropped(const Raster<Texel>& from, glm::ivec2 corner, glm::ivec2 size) {
    Raster<Texel> part = from.texels.empty() ? Raster<Texel>() : Raster<Texel>(size.x, size.y);
    paste(from, part, -corner);
    return part;
}

} // namespace grandstand
