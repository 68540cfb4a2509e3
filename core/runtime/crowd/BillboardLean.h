#pragma once

#include "core/base/Math.h"

namespace grandstand {

/// The direction in which a billboard at `position` rises. It leans away from an eye that looks steeply down on it.
inline glm::vec3 billboardUp(glm::vec3 position, glm::vec3 eye) {
    constexpr float sineOfMostLean = 0.8F;
    constexpr float sineOfFirstSteepView = 0.35F;
    const glm::vec3 toEye = unitOr(eye - position, worldUp);
    const float lean = sineOfMostLean * glm::smoothstep(sineOfFirstSteepView, 1.0F, toEye.y);
    return worldUp * std::sqrt(1 - lean * lean) - unitOr(atHeight(inPlan(toEye), 0), {0, 0, 1}) * lean;
}

} // namespace grandstand
