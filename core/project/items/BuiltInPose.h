#pragma once

#include <array>
#include <string_view>

namespace grandstand {

/// The poses that the built-in people are drawn in.
enum class BuiltInPose { Watching, Clapping, Praying, ArmsSpread, FistsUp, ScarfOverhead, HandsJoined, HeadInHands };
inline constexpr std::array<std::string_view, 8> builtInPoseNames{
    "watching", "clapping", "praying", "arms-spread", "fists-up", "scarf-overhead", "hands-joined", "head-in-hands"};
inline constexpr std::array<std::string_view, 8> builtInPoseLabels{
    "Watching", "Clapping", "Praying", "Arms spread", "Fists up", "Scarf overhead", "Hands joined", "Head in hands"};
inline constexpr int builtInPoseCount = static_cast<int>(builtInPoseNames.size());

} // namespace grandstand
