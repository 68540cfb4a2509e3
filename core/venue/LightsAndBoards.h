#pragma once

#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// What the field's settings add round it, placed to suit the stands.
struct LightsAndBoards {
    /// Masts, housings and boards, in field space.
    Shared<Model> model;
    Pack::Venue venue;
};

/// `built` holds all the stands, in field space. `adverts` is a strip of boards that repeats.
LightsAndBoards buildLightsAndBoards(const Project& project, const Bounds& built, const Shared<Image>& adverts);

} // namespace grandstand
