#pragma once

#include "core/runtime/drawing/View.h"

#include <functional>
#include <optional>

namespace grandstand {

/// A camera, as culling needs it.
struct CullingView {
    View view;
    glm::mat4 viewProjection{1};
    /// Of the whole picture.
    int pixelsHigh = 720;
    /// Whether something else hides all of a box. May be empty.
    std::function<bool(const Bounds&)> isHidden;
    /// Where `viewProjection` is that of one tile, the whole picture's, so that all tiles choose the same meshes.
    std::optional<glm::mat4> uncropped;
    /// Under 1, characters' meshes take the level of detail of smaller people. Who is a mesh stays the same.
    float meshDetail = 1;
    /// Lowers the pack's count of meshes.
    std::size_t meshLimit = SIZE_MAX;

    /// The size on the screen of a metre at `distance`.
    float pixelsPerMetre(float distance) const;
    /// Whether any of `bounds` may show.
    bool sees(const Bounds& bounds) const;
};

} // namespace grandstand
