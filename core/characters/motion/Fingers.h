#pragma once

#include "core/characters/motion/BoneMoves.h"

namespace grandstand {

/// The fingers of one hand, which go by their names so that a joint that merely holds an item is none of them.
/// Directions are as if on the left.
class Fingers {
public:
    Fingers() = default;
    /// `hand` may be -1.
    Fingers(std::span<const Joint> joints, const HumanoidSkeleton& skeleton, int hand, int side);

    /// Takes +X to the way that the fingers point at rest, +Y to the back of the hand, and +Z to the side of the thumb.
    /// Where they do not tell, the hand follows `forearm` with its thumb forward.
    glm::quat handFrame(glm::vec3 forearm) const;

    /// `curl` runs from 0 for the hand as it rests to 1 for a fist.
    void addBends(BoneMoves& moves, glm::quat handFrame, float curl) const;

private:
    struct Knuckle {
        int joint = 0;
        bool isThumb = false;
        /// How many knuckles of its finger come before it, and how many there are in all.
        int place = 0;
        int count = 1;
    };

    int m_side = leftSide;
    std::vector<Knuckle> m_knuckles;
    /// From the wrist to the first knuckles, and from the little finger to the index. Either may be 0.
    glm::vec3 m_along{0};
    glm::vec3 m_across{0};
};

} // namespace grandstand
