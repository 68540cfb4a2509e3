#pragma once

#include "core/runtime/drawing/View.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Where `camera` looks at `time`, as it follows the ball.
View viewOf(const Pack::Camera& camera, const FieldFrame& field, std::span<const BallKey> ball, double time);

} // namespace grandstand
