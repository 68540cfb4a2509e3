#pragma once

#include "core/runtime/pack/Pack.h"
#include "preview/FrameSettings.h"

namespace grandstand {

struct PlayerMeshes {
    Mesh bodies;
    /// To be blended over the grass.
    Mesh shadows;
};

/// The sport's players in their kits and its ball, posed in field space for the frame's time.
/// Empty for a scenario without tracks.
PlayerMeshes posePlayers(const Pack& pack, const FrameContext& context);

} // namespace grandstand
