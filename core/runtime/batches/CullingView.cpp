#include "core/runtime/batches/CullingView.h"

#include "core/runtime/drawing/FrustumCulling.h"

namespace grandstand {

float CullingView::pixelsPerMetre(float distance) const {
    constexpr float leastDistance = 0.01F;
    return static_cast<float>(pixelsHigh) / 2 / std::tan(glm::radians(view.fov) / 2) /
           std::max(distance, leastDistance);
}

bool CullingView::sees(const Bounds& bounds) const {
    return isInView(viewProjection, bounds) && !(isHidden && isHidden(bounds));
}

} // namespace grandstand
