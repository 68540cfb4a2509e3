#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/tools/Snapping.h"

namespace grandstand {

/// A drag so far.
struct HandleDrag {
    Pointer from;
    Pointer to;
    Snapping snapping;
};

/// A point of the selection that can be dragged.
struct Handle {
    enum class Shape { Square, Diamond, Disc, Turn, Lift };

    /// Such as "Turn", for the undo step and the tag.
    QString verb;
    Shape shape = Shape::Disc;
    glm::vec3 at{0};
    /// A stalk runs from here.
    glm::vec3 root{0};
    /// Changes the project as it was before the drag, and gives the new value in words.
    std::function<Result<QString>(Project&, const HandleDrag&)> drag;
};

/// The selection's handles. A block that is small on `projection` has none for resizing, which would cover it.
std::vector<Handle> handlesOf(const Document& document, const ViewProjection& projection);

/// Carries the whole selection on the level plane through `grip`. Shift keeps to one axis.
Handle carryingHandle(const Document& document, glm::vec3 grip);

} // namespace grandstand
