#pragma once

#include "core/project/Project.h"

// What is laid out round a field is worked out in field space, and converted here.

namespace grandstand {

/// To the millimetre.
Block toWorld(Block block, const FieldFrame& field);
Block toField(Block block, const FieldFrame& field);

/// The corners in the world of a rectangle of field space, in order round it.
std::array<glm::vec3, 4> cornersOf(const Field& field, glm::dvec2 center, glm::dvec2 halfSize);

} // namespace grandstand
