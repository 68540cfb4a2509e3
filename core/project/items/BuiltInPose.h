#pragma once

#include <array>
#include <string_view>

namespace grandstand {

enum class Pose { Watching, Clapping, Praying, ArmsSpread, FistsUp, ScarfOverhead, HandsJoined, HeadInHands };
inline constexpr std::array<std::string_view, 8> poseNames{
    "watching", "clapping", "praying", "arms-spread", "fists-up", "scarf-overhead", "hands-joined", "head-in-hands"};
inline constexpr std::array<std::string_view, 8> poseLabels{
    "Watching", "Clapping", "Praying", "Arms spread", "Fists up", "Scarf overhead", "Hands joined", "Head in hands"};
inline constexpr int poseCount = static_cast<int>(poseNames.size());

enum class Side { Front, Back };
inline constexpr std::array<std::string_view, 2> sideNames{"front", "back"};

} // namespace grandstand
