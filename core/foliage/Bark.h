#pragma once

#include "core/base/Mesh.h"
#include "core/foliage/Skeleton.h"

namespace grandstand {

inline constexpr int barkLevelCount = 2;

/// The wood of every branch but the ghosts. Level 0 is the finest; coarser ones drop the thin branches.
Mesh buildBark(const Species& species, std::span<const Limb> limbs, int level);

} // namespace grandstand
