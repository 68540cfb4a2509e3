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

/// A number as the tag of a drag shows it.
QString readingOf(double value);

/// Where the drag has taken a handle that was at `at`, on its own level.
glm::dvec2 draggedPlace(const HandleDrag& drag, glm::dvec3 at);

/// How many times `step` the drag covers, as it shows from `at`. This also works for a step that climbs.
double draggedSteps(const HandleDrag& drag, glm::vec3 at, glm::vec3 step);

/// Sets the point `key` of an item. `space` is the frame in which that is kept.
Handle pointHandle(const Node& node, std::string_view key, glm::dvec3 at, glm::dvec3 root, FieldFrame space = {});

/// Turns `ids` about `pivot`. The tag reads from `yaw`, in degrees.
Handle turnHandle(const std::vector<Id>& ids, glm::vec3 at, glm::vec3 pivot, double yaw);

/// Raises `ids`. The tag reads from `height`.
Handle liftHandle(const std::vector<Id>& ids, glm::vec3 at, glm::vec3 root, double height);

/// Carries the whole selection on the level plane through `grip`. Shift keeps to one axis.
Handle carryingHandle(const Document& document, glm::vec3 grip);

} // namespace grandstand
