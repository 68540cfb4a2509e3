#pragma once

#include "core/base/Math.h"

// In metres. Both the markings and the simulated play go by these.

namespace grandstand {

inline constexpr float goalWidth = 7.32F;
inline constexpr float penaltyBoxDepth = 16.5F;
inline constexpr float penaltySpotDepth = 11;
/// From the end line to the middle of the basket.
inline constexpr float basketInset = 1.575F;
/// Of the painted area under a basket.
inline constexpr float keyHalfWidth = 2.45F;

/// How much the boxes and circles shrink on a field that is smaller than a full-size pitch.
inline float footballScale(glm::vec2 halfSize) {
    return std::min({1.0F, halfSize.x / 45, halfSize.y / 25});
}

inline float basketballScale(glm::vec2 halfSize) {
    return std::min({1.0F, halfSize.x / 14, halfSize.y / 7.5F});
}

} // namespace grandstand
