#pragma once

#include "core/art/spectators/Appearances.h"

namespace grandstand::figures {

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
    Paint iris;
};

/// Head space has its origin at eye level in the middle of the skull, and the size of an average man's head.
struct HeadFrame {
    static constexpr float skullTop = 0.112F;

    glm::vec3 origin;
    glm::vec3 scale;

    glm::vec3 toBody(glm::vec3 local) const { return origin + scale * local; }
    glm::vec3 toLocal(glm::vec3 body) const { return (body - origin) / scale; }
};

/// The left arm at rest.
struct ArmFrame {
    static constexpr float toElbow = 0.29F;
    static constexpr float toWrist = 0.545F;
    static constexpr float toKnuckles = toWrist + 0.092F;
    static constexpr float toMidFingers = toKnuckles + 0.04F;
    /// From the shoulder to the fingers, 40° out from the side.
    static constexpr glm::vec3 down{0.6428F, -0.766F, 0};
    /// Where the back of the hand faces.
    static constexpr glm::vec3 out{0.766F, 0.6428F, 0};

    glm::vec3 shoulder;

    glm::vec3 at(float along, float outward = 0, float forward = 0) const {
        return shoulder + along * down + outward * out + glm::vec3(0, 0, forward);
    }
    /// The arguments of `at` for a point.
    glm::vec3 toLocal(glm::vec3 body) const {
        return {glm::dot(body - shoulder, down), glm::dot(body - shoulder, out), body.z - shoulder.z};
    }
};

/// A person's measurements in body space: metres from between the feet, with Y up and the chest facing +Z. Everybody
/// is 1.75 m to the top of the skull there.
struct Figure {
    explicit Figure(int index);

    Person person;
    int id;
    HeadFrame head{};
    Features features{};
    ArmFrame arm{};
    /// The left leg's joints.
    glm::vec3 hip{0};
    glm::vec3 knee{0};
    glm::vec3 ankle{0};

    /// A lasting trait of this person within ±1. Each `purpose` gives another.
    float trait(std::string_view purpose) const { return jitter(id, StableHash().add(purpose).value()); }
    bool isFemale() const { return person.body.sex == Sex::Female; }
    bool isSlight() const { return isFemale() || person.body.age == Age::Teen; }
    bool leadsWithLeft() const { return trait("handedness") > 0.3F; }
    bool hasWordOnScarf() const { return id % 3 != 0; }
    bool wearsJacket() const { return person.outfit.top == Top::OpenJacket || person.outfit.top == Top::Gilet; }
    bool hasLooseHair() const { return person.head.style == Hairstyle::Bob || person.head.style == Hairstyle::Long; }
    /// The height of the lower edge of the top.
    float hem() const { return wearsJacket() && person.body.age == Age::Elderly ? 0.86F : 0.9F; }
};

} // namespace grandstand::figures
