#include "core/seatfinding/model/SlopeAndHeadroom.h"

#include <cmath>

namespace grandstand {
namespace {

/// Cosines of 7°, 18°, 4° and 55°.
constexpr float levelWithin = 0.9925F;
constexpr float steepestTread = 0.951F;
constexpr float shallowestRamp = 0.99756F;
constexpr float steepestRamp = 0.5736F;

} // namespace

bool isLevel(glm::vec3 normal) {
    return std::abs(normal.y) > levelWithin;
}

bool couldBeTread(glm::vec3 normal) {
    return std::abs(normal.y) > steepestTread;
}

bool isRaked(glm::vec3 normal) {
    return std::abs(normal.y) < shallowestRamp && std::abs(normal.y) > steepestRamp;
}

bool hasHeadroom(const ModelProbe& modelProbe, glm::vec3 seat) {
    constexpr float chairHeight = 1.0F;
    constexpr float headroom = 1.9F;
    return !modelProbe.cast(seat + worldUp * chairHeight, worldUp, headroom - chairHeight);
}

} // namespace grandstand
