#pragma once

#include "core/art/spectators/Appearances.h"
#include "core/project/items/BuiltInPose.h"

namespace grandstand::figures {

/// `Open` shows the palm or the back of the hand, and `Edge` the side.
enum class Grip { Open, Edge, Fist, Hidden };
enum class Prop { None, Cup, Phone, Flag, Scarf };

struct Arm {
    float side; ///< The sign of X at the shoulder.
    glm::vec3 shoulder;
    glm::vec3 elbow;
    glm::vec3 wrist;
    glm::vec3 pointing; ///< From the wrist to the knuckles; a unit vector.
    Grip grip;

    static constexpr float wristToPalm = 0.055F;
    glm::vec3 palm() const { return wrist + wristToPalm * pointing; }
};

/// All from 0 to 1, but `smile` and `brows` go down to -1.
struct Expression {
    float mouthOpen = 0;
    float smile = 0;
    float brows = 0;
    float worry = 0;
    float squint = 0;
};

/// What tells one face from another. Lengths are in head space; the rest are factors near 1.
struct Features {
    float eyeX;
    float eyeOpening;
    float browY;
    float browWeight;
    float noseY;
    float noseWidth;
    float mouthY;
    float mouthWidth;
    float lipFullness;
};

/// Head space has its origin at eye level in the middle of the skull, and the size of an average man's head.
struct HeadFrame {
    static constexpr float skullTop = 0.112F;

    glm::vec3 origin;
    glm::vec3 scale;
    float lean; ///< Sideways, as a slope.
    float turn; ///< How far along X the face is from the middle.

    glm::vec3 toBody(glm::vec3 local) const {
        return origin + scale * glm::vec3(local.x + lean * local.y, local.y, local.z);
    }
    glm::vec2 toLocal(glm::vec2 body) const {
        const glm::vec2 offset = (body - glm::vec2(origin)) / glm::vec2(scale);
        return {offset.x - lean * offset.y, offset.y + lean * offset.x};
    }
};

/// A person in a pose. In body space everybody is `builtInHeadLine` tall; `scale` brings them to their own height.
struct Figure {
    Person person;
    int id;
    int frame;
    float scale;
    float shoulderHalfWidth; ///< To the joint.
    float hipShift;          ///< Along X, from standing with the weight on one leg.
    float shoulderTilt;      ///< The slope of the shoulders, which counters the hips.
    HeadFrame head;
    Features features;
    Expression expression;
    std::array<Arm, 2> arms;
    Prop prop; ///< Held in the first hand, or a scarf in both.

    /// A lasting trait of this person within ±1. Each `purpose` gives another.
    float trait(std::string_view purpose) const { return jitter(id, StableHash().add(purpose).value()); }
    bool isFemale() const { return person.body.sex == Sex::Female; }
};

Figure posedFigure(int id, BuiltInPose pose, int frame);

} // namespace grandstand::figures
