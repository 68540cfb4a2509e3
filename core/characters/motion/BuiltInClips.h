#pragma once

#include "core/characters/motion/Reaches.h"
#include "core/project/items/BuiltInPose.h"

#include <functional>

namespace grandstand {

struct BuiltInClip {
    double seconds = 1;
    /// Enough for it to look smooth.
    int frames = 8;
    Expression expression = Expression::Calm;
    /// By the phase, in turns. The ends of its movement are at 0 and at a half.
    std::function<Gesture(float phase)> standing;
    /// Empty where sitting makes no difference.
    std::function<Gesture(float phase)> seated;
};

/// Poses that have the same name here play the same clip.
std::string_view builtInClipName(BuiltInPose pose, const Mannerisms& mannerisms);

/// How one person plays each pose. It must outlive the clips that it gives.
class BuiltInClips {
public:
    BuiltInClips(const BodyMeasures& body, const Mannerisms& mannerisms);

    BuiltInClip of(BuiltInPose pose) const;
    /// Through which every change of clip passes.
    Gesture ready() const;
    /// Straight, and looking ahead.
    Gesture upright() const;

private:
    /// A lasting trait of this person, from 0 to 1. Each `purpose` gives another.
    float trait(std::string_view purpose) const;
    /// A cup, a phone or a flag takes the leading arm from `leading`, and is `raised` from 0 to 1. The free arm then
    /// does what `leading` was to do.
    Gesture withArms(const Reach& leading, const Reach& other, float raised = 0) const;
    Gesture withScarf(float raised) const;
    /// Adds the breath, the sway and the turn of the head of somebody who keeps still.
    Gesture breathing(Gesture gesture, float phase, float glance) const;
    /// Adds what the trunk and the head do as the arms go up and down.
    Gesture bouncing(Gesture gesture, float phase, float lookUp) const;
    Gesture idle(bool isSeated) const;

    BuiltInClip watching() const;
    BuiltInClip clapping() const;
    BuiltInClip praying() const;
    BuiltInClip armsSpread() const;
    BuiltInClip fistsUp() const;
    BuiltInClip scarfOverhead() const;
    BuiltInClip chanting() const;
    BuiltInClip handsJoined() const;
    BuiltInClip headInHands() const;
    BuiltInClip flagWaving() const;

    Reaches m_reaches;
    const Mannerisms& m_mannerisms;
    int m_leadingSide;
    /// In radians: the turn of the head that moves the face by a centimetre.
    float m_headCentimetre;
};

} // namespace grandstand
