#pragma once

#include <string_view>

namespace grandstand {

/// `Arm`, `Shoulder` and `Leg` are different bones in different rigs. `Helper` is an IK, twist, end or control joint.
enum class NamedPart {
    Unknown,
    Helper,
    Hips,
    Neck,
    Head,
    Clavicle,
    Shoulder,
    UpperArm,
    Arm,
    Forearm,
    Hand,
    Thigh,
    Leg,
    Shin,
    Foot,
    Wing
};

enum class BodySide { Middle, Left, Right };

struct JointMeaning {
    NamedPart part = NamedPart::Unknown;
    BodySide side = BodySide::Middle;
};

/// What a joint's name says of it, in any of the usual rigs' ways of naming.
JointMeaning meaningOfJointName(std::string_view name);

} // namespace grandstand
