#include "core/project/items/Camera.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<Camera>() {
    static const Schema schema =
        SchemaBuilder<Camera>("camera")
            .named()
            .number("eye", "Eye", &Camera::eye, "m", worldRange, "Where the camera stands.")
            .number("target", "Target", &Camera::target, "m", worldRange, "What it looks at.")
            .number("fov", "Field of view", &Camera::fov, "°", {1, 150}, "From the top of the picture to the bottom.")
            .number("follow", "Follows the ball", &Camera::follow, "", unitRange,
                    "How far the target moves with the ball.")
            .number("followAcross", "Follows sideways", &Camera::followAcross, "", unitRange,
                    "Multiplies that across the field.")
            .flag("changesEnds", "Changes ends", &Camera::changesEnds,
                  "Cuts to the same place at the other end of the field while the play is there.")
            .flag("director", "Director", &Camera::director,
                  "Cuts behind the goal for a set piece, and to the end that celebrates a goal.")
            .build();
    return schema;
}

} // namespace grandstand
