#pragma once

#include "core/base/Math.h"

#include <glm/mat4x4.hpp>

#include <array>

namespace grandstand {

/// The four sides and the near plane. Each is positive inside, and its normal may have any length.
using FrustumPlanes = std::array<glm::vec4, 5>;

FrustumPlanes frustumPlanesOf(const glm::mat4& viewProjection);

/// False if `bounds` are empty, or lie wholly outside one of the planes.
bool isInView(const FrustumPlanes& planes, const Bounds& bounds);

inline bool isInView(const glm::mat4& viewProjection, const Bounds& bounds) {
    return isInView(frustumPlanesOf(viewProjection), bounds);
}

} // namespace grandstand
