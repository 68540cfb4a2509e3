#pragma once

#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// The lower body at one height of the head.
struct BodyStance {
    /// Only the joints of the lower body count.
    JointPose pose;
    /// How far the upper body leans forward about the hips, in radians.
    float lean = 0;
};

/// In metres: the head's height in the first stance, and how much higher it is in each next one.
inline constexpr float lowestStanceHead = 0.8F;
inline constexpr float stanceHeadStep = 0.05F;

/// In metres, where the usual modes hold the head of somebody on a chair.
inline constexpr float sittingHead = 1.3F;
inline constexpr float slumpedHead = 1.14F;

/// Somebody short sits lower.
inline float sittingHeadOf(float standingHead) {
    return std::min(sittingHead, 0.88F * standingHead);
}

} // namespace grandstand
