#pragma once

#include "core/base/Math.h"
#include "core/project/items/Field.h"

namespace grandstand {

/// The field's lines seen from above in field space, each as a run of points.
std::vector<std::vector<glm::vec2>> pitchMarkings(const Field& field);

/// The depth and the half width of the painted area under a basket.
glm::vec2 basketballKey(glm::vec2 halfSize);

} // namespace grandstand
