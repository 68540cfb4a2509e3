#pragma once

#include "core/characters/motion/Gesture.h"

namespace grandstand {

/// The things that an arm does in the built-in clips, each placed by one body's own landmarks. A `beat` runs from 0 to
/// 1 between a movement's two ends. Of two hands that lie on each other, one is `outer`.
class Reaches {
public:
    explicit Reaches(const BodyMeasures& body);

    /// Whether the hands can meet over the head, which a cartoon's cannot.
    bool reachesOverHead() const;

    /// Before the chest, where every change of clip passes.
    Reach ready() const;

    Reach hanging() const;
    Reach pocketed() const;
    Reach onHip() const;
    Reach clasping(bool outer) const;
    Reach folded(bool outer) const;
    Reach atChin() const;

    /// These three are for somebody seated.
    Reach onThigh() const;
    Reach onKnee() const;
    Reach inLap(bool outer) const;

    /// The palms meet at a beat of 1.
    Reach clapping(float beat, float raised) const;
    Reach clappingOverhead(float beat, float apart) const;
    Reach praying(float beat) const;
    Reach fistAtMouth() const;
    Reach onCrown() const;
    Reach onFace() const;

    /// These are highest at a beat of 0.
    Reach spread(float beat) const;
    Reach punching(float beat) const;
    Reach pumping(float beat) const;
    Reach saluting(float beat) const;
    Reach joined(float beat) const;

    /// With the thumb up. `raised` runs from the waist to the height of the face.
    Reach holdingUpright(float raised) const;
    Reach shoulderingFlag() const;
    /// `swing` runs from -1 over the head to 1 out at the side.
    Reach wavingFlag(float swing, float surge) const;
    /// `raised` runs from the waist, through the chest at a half, to over the head.
    Reach holdingScarf(float raised) const;
    Reach scarfOnLap() const;

private:
    /// Turns a reach for level thighs and an upright trunk by the angle that sitting closes between the two.
    Reach followingThighs(Reach level) const;
    /// Offsets are in the metres of an ordinary adult, and are scaled to this body.
    glm::vec3 fromShoulder(glm::vec3 offset) const;
    glm::vec3 beforeChest(float x, float underShoulder, float gap) const;
    /// Swung out sideways as far as it takes to clear the head.
    Reach aloft(glm::vec3 offset, glm::vec3 fingers, glm::vec3 palm, float curl) const;
    /// `pitch` is in radians, forward and up from where the hand rests.
    Reach scarfEnd(glm::vec3 palm, float pitch, glm::vec3 elbow) const;

    const BodyMeasures& m_body;
    const ArmMeasures& m_arm;
    /// Against those of an ordinary adult.
    float m_armSize;
    float m_trunkSize;
    float m_thighSize;
};

} // namespace grandstand
