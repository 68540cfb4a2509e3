#pragma once

#include <array>
#include <string_view>

namespace grandstand {

/// The bones that the built-in clips move. Left and right are the character's own.
enum class HumanoidBone {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    LeftShoulder,
    LeftUpperArm,
    LeftForearm,
    LeftHand,
    RightShoulder,
    RightUpperArm,
    RightForearm,
    RightHand,
    LeftThigh,
    LeftShin,
    LeftFoot,
    RightThigh,
    RightShin,
    RightFoot
};
inline constexpr std::array<std::string_view, 19> humanoidBoneNames{
    "hips",        "spine",          "chest",           "neck",
    "head",        "left-shoulder",  "left-upper-arm",  "left-forearm",
    "left-hand",   "right-shoulder", "right-upper-arm", "right-forearm",
    "right-hand",  "left-thigh",     "left-shin",       "left-foot",
    "right-thigh", "right-shin",     "right-foot"};

} // namespace grandstand
