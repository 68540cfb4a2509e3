#include "core/runtime/plants/ReedMotion.h"

#include <cmath>

namespace grandstand {

float reedPhase(const ReedBillboards& bed, double time) {
    return static_cast<float>(glm::fract(time / bed.period));
}

ReedBillboard reedBillboard(const ReedBillboards& bed, const ReedRecord& reed, float phase, const WindFrame& wind,
                            glm::vec3 eye) {
    constexpr float steadyLean = 0.22F;
    constexpr float swingLean = 0.1F;
    constexpr float leanFromEye = 0.7F;
    constexpr float leaningFromSine = 0.5F;
    const float swing = std::sin(fullTurn * (phase + static_cast<float>(reed.phase) / 256));
    const float shown = 1 - static_cast<float>(bed.amplitude) * (1 + swing) / 2;
    const glm::vec2 size = glm::vec2(bed.size) * (static_cast<float>(reed.size) / 255);
    glm::vec3 along = facing(static_cast<float>(glm::radians(bed.yaw)));
    glm::vec3 right = -worldUp;
    if (!bed.horizontal) {
        const glm::vec3 toEye = unitOr(eye - reed.base, {0, 0, 1});
        const glm::vec3 front = unitOr(atHeight(inPlan(toEye), 0), {0, 0, 1});
        // It leans with the wind and, from above, away from the eye, so that it is never edge-on.
        along = glm::normalize(worldUp + wind.forceAt(reed.base) * (steadyLean + swingLean * swing) -
                               front * (leanFromEye * glm::smoothstep(leaningFromSine, 1.0F, toEye.y)));
        right = glm::cross(worldUp, front);
    }
    const glm::vec3 half = right * (size.x / 2);
    const glm::vec3 tip = reed.base + along * (size.y * shown);
    return {{reed.base - half, reed.base + half, tip + half, tip - half}, shown};
}

} // namespace grandstand
