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

/// The shape of one sprite's cell in metres, for a person of scale 1. The feet stand at the middle of its bottom edge.
inline constexpr float cellWidthMetres = 1;
inline constexpr float cellHeightMetres = 7.0F / 3;

/// The height in texels of a cell of that shape.
constexpr int cellHeightFor(int cellWidth) {
    return cellWidth * 7 / 3;
}

/// How far above the feet the head line of all built-in art stands.
inline constexpr float builtInHeadLine = 1.75F;

} // namespace grandstand
