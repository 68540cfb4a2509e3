#include "core/runtime/drawing/FrustumCulling.h"

#include <glm/matrix.hpp>

namespace grandstand {

FrustumPlanes frustumPlanesOf(const glm::mat4& viewProjection) {
    const glm::mat4 rows = glm::transpose(viewProjection);
    return {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3] + rows[2]};
}

bool isInView(const FrustumPlanes& planes, const Bounds& bounds) {
    for (const glm::vec4 plane : planes) {
        const glm::vec3 furthest = glm::mix(bounds.low, bounds.high, glm::greaterThan(glm::vec3(plane), glm::vec3(0)));
        if (glm::dot(plane, glm::vec4(furthest, 1)) < 0) {
            return false;
        }
    }
    return !bounds.empty();
}

} // namespace grandstand
