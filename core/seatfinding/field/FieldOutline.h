#pragma once

#include "core/base/Math.h"
#include "core/project/items/Field.h"

namespace grandstand {

/// The rectangle that spectators watch, in the world.
struct FieldOutline {
    explicit FieldOutline(const Field& field);

    /// The point at a share, from -1 to 1, of the way from the centre to an end and to a side.
    glm::vec3 pointAt(glm::vec2 share) const;
    /// From the nearest line, in plan. Negative on the field.
    float distanceTo(glm::vec3 place) const;
    /// The level unit vector along which that distance falls fastest.
    glm::vec3 inwardsAt(glm::vec3 place) const;

    glm::vec3 center{0};
    FieldFrame frame;
    glm::vec2 half{0};
};

} // namespace grandstand
