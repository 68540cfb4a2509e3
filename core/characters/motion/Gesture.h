#pragma once

#include "core/characters/motion/BodyMeasures.h"

namespace grandstand {

/// What one arm does, as if on the left of the body at rest. The chest carries it from there.
struct Reach {
    /// The middle of the hand.
    glm::vec3 palm{0};
    /// As `ArmMeasures::hand`.
    glm::quat hand{1, 0, 0, 0};
    /// The way that the elbow points.
    glm::vec3 elbow{1, -1, -1};
    /// From 0 for a flat hand to 1 for a fist.
    float curl = 0;
    /// How far the head carries it instead of the chest.
    float onHead = 0;
};

/// How a flag's cloth lies, as if it were in the left hand.
struct ClothShape {
    /// The way that it flies from the pole.
    glm::vec3 heading{0, 0, -1};
    /// In radians at each joint: the folds that gather it, and the wave that runs along it.
    float folds = 0;
    float ripple = 0;
    /// Of the wave, in turns.
    float phase = 0;
};

/// A pose of the upper body.
struct Gesture {
    /// By side.
    std::array<Reach, 2> arms;
    /// In radians: forward, turning to the left, and tilting to the right. The head's is on top of the chest's.
    glm::vec3 chest{0};
    glm::vec3 head{0};
    ClothShape cloth;
};

Reach mixed(const Reach& from, const Reach& to, float share);

/// Part of the way from one to the other, with the hands swinging out in front of the body.
Gesture onTheWay(const Gesture& from, const Gesture& to, float share);

} // namespace grandstand
