#pragma once

#include "core/characters/surface/EdgeCollapser.h"

namespace grandstand {

/// What `collapser` has left of `fine`, made as plump again and shaded as it was. No vertex moves by more than
/// `mostMove`, in metres, and those that would hardly move stay as they are.
DetailLevel collapsedLevelOf(const DetailLevel& fine, const Welding& welding, const EdgeCollapser& collapser,
                             float mostMove);

} // namespace grandstand
