#include "core/runtime/opengl/SunView.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace grandstand {

bool castsShadow(const Bounds& piece) {
    constexpr float largestRadius = 2000;
    return !piece.empty() && piece.radius() < largestRadius;
}

Bounds shadowCastersOf(const Batches& batches, Bounds scenery) {
    for (const Bounds& tree : batches.treeBounds) {
        scenery.add(tree);
    }
    constexpr float furthest = 260;
    constexpr float highest = 1000;
    const glm::vec3 reach(furthest, highest, furthest);
    const glm::vec3 center = atHeight(batches.pack->field().center, 0);
    return {glm::max(scenery.low, center - reach), glm::min(scenery.high, center + reach)};
}

std::optional<SunView> sunViewOf(const Bounds& casters, const Lighting& light) {
    if (casters.empty() || light.floodlit > 0.5F || light.cloud >= 1) {
        return std::nullopt;
    }
    constexpr float margin = 2;
    // From here, every impostor turns the same way.
    constexpr float metresToSun = 1e5F;
    const glm::mat4 fromSun(glm::transpose(View{light.sunDirection}.axes()));
    const Bounds tight = transformed(casters, fromSun);
    const Bounds seen{tight.low - margin, tight.high + margin};
    SunView sun;
    sun.view = {.eye = casters.center() + metresToSun * light.sunDirection, .target = casters.center()};
    sun.viewProjection =
        glm::ortho(seen.low.x, seen.high.x, seen.low.y, seen.high.y, -seen.high.z, -seen.low.z) * fromSun;
    sun.toShadowMap = glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F)) * sun.viewProjection;
    sun.extent = std::max(seen.high.x - seen.low.x, seen.high.y - seen.low.y);
    return sun;
}

} // namespace grandstand
