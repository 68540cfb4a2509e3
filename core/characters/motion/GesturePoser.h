#pragma once

#include "core/characters/motion/Gesture.h"

namespace grandstand {

/// Puts gestures on one humanoid, who stands in their place in the row. The character must outlive it.
class GesturePoser {
public:
    explicit GesturePoser(const Character& character);

    const HumanoidSkeleton& skeleton() const { return m_skeleton; }
    const BodyMeasures& body() const { return m_body; }

    JointPose poseOf(const Gesture& gesture) const;

private:
    void moveSpine(BoneMoves& moves, const Gesture& gesture) const;
    void moveArm(BoneMoves& moves, const Reach& reach, int side) const;
    void bendCloth(BoneMoves& moves, const ClothShape& cloth) const;

    const Mannerisms& m_mannerisms;
    HumanoidSkeleton m_skeleton;
    BodyMeasures m_body;
};

} // namespace grandstand
