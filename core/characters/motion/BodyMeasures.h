#pragma once

#include "core/characters/Character.h"
#include "core/characters/motion/Fingers.h"
#include "core/characters/motion/Limb.h"
#include "core/project/items/People.h"

namespace grandstand {

/// In metres, from the middle of the tread: where the hips of somebody standing are, on the tread and on a chair.
inline constexpr float standingHipsZ = 0.07F;
inline constexpr float hipsZOnChair = -0.15F;
/// A cartoon's legs are less than this share of its height.
inline constexpr float cartoonLegsShare = 0.36F;

struct ArmMeasures : Limb {
    Fingers fingers;
    /// From `Fingers::handFrame`.
    glm::quat hand{1, 0, 0, 0};
    bool hasWrist = true;
    /// From the wrist to the middle of the hand, and from there to the skin of the palm.
    float toPalm = 0;
    float palmDepth = 0;
};

struct LegMeasures : Limb {
    bool hasAnkle = true;
    /// Round the foot.
    Bounds foot;
};

/// The landmarks of a humanoid at rest, by which its hands and feet are placed.
struct BodyMeasures {
    /// By side.
    std::array<ArmMeasures, 2> arms;
    std::array<LegMeasures, 2> legs;
    /// Midway between the hip joints.
    glm::vec3 pelvis{0};
    /// With hair and hat.
    Bounds head;
    /// Without what sticks out, such as a peak or a pony tail. It reaches from the chin to the top of `head`.
    Bounds skull;
    /// The Z of the skin.
    float chestFront = 0;
    float bellyFront = 0;
    float waistHalfWidth = 0;
    float hipsHalfWidth = 0;
    float thighRadius = 0;

    /// Too short, or too stiff, to reach the floor from a chair.
    bool hasShortLegs() const { return !legs[leftSide].bends || pelvis.y < chairPanHeight + 2 * thighRadius; }
    /// A small cartoon does, since the heights of the modes would otherwise hold it in the air.
    bool standsOnChair() const;
    /// In radians. Somebody tall stoops, rather than sink far into the chair.
    float seatedStoop() const;
    /// Moves the body at rest to where it stands in its row.
    RigidMove standingPlace() const;
};

BodyMeasures measureBody(const Character& character, const HumanoidSkeleton& skeleton);

} // namespace grandstand
