#pragma once

#include "core/runtime/drawing/View.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// What `camera` shows at `time`. A director's camera cuts behind the goal for a corner, a penalty or a goal, then to
/// the most passionate fans of the side that scored, and to a wide view for a wave. A camera that changes ends is at
/// the end where the play is.
View viewOf(const Pack& pack, const Pack::Camera& camera, std::size_t scenario, double time);

} // namespace grandstand
