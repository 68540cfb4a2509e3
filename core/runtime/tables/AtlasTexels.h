#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The two texels with which a table describes an atlas.
struct AtlasTexels {
    glm::vec2 cellSize{1};
    glm::vec2 pageSize{1};
    float coarsestLevel = 0;
    /// How many texels of the finest level one of the coarsest spans.
    float alignment = 1;
    glm::vec2 unused{0};
};

/// `atlas` may be null.
inline AtlasTexels texelsDescribing(const Shared<Atlas>& atlas) {
    if (!atlas) {
        return {};
    }
    return {.cellSize = glm::vec2(atlas->cellWidth, atlas->cellHeight),
            .pageSize = glm::vec2(atlas->pageWidth, atlas->pageHeight),
            .coarsestLevel = static_cast<float>(atlas->color.size() - 1),
            .alignment = static_cast<float>(1 << (atlas->color.size() - 1))};
}

} // namespace grandstand
