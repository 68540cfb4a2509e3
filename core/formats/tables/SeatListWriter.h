#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Whose axes and units a list of seats is in. Each agrees with what that engine's glTF importer does to the scenery.
/// - glTF: metres, Y up, right-handed. A yaw of 0 faces +Z, and 90 faces +X.
/// - Unity: metres, Y up, left-handed, by negating X. A yaw of 0 faces +Z, and 90 faces +X.
/// - Unreal: centimetres, Z up, left-handed, by swapping Y and Z. A yaw of 0 faces +X, and 90 faces +Y.
enum class Axes { Gltf, Unity, Unreal };
inline constexpr std::array<std::string_view, 3> axesNames{"gltf", "unity", "unreal"};

/// A line a seat: `seat,block,row,region,team,stance,shade,x,y,z,yaw`.
std::string seatsAsCsv(const Pack& pack, Axes axes);

} // namespace grandstand
