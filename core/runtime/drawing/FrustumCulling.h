#pragma once

#include "core/base/Math.h"

#include <glm/mat4x4.hpp>

namespace grandstand {

/// False if `bounds` are empty, or lie wholly outside one of the frustum's sides or before its near plane.
bool isInView(const glm::mat4& viewProjection, const Bounds& bounds);

} // namespace grandstand
