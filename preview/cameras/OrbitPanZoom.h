#pragma once

#include "core/runtime/drawing/View.h"

namespace grandstand {

/// Turns the eye about the target, in radians.
void orbit(View& view, float yaw, float pitch);

/// Turns the target about the eye, in radians. A positive pitch looks down.
void lookRound(View& view, float yaw, float pitch);

/// Slides eye and target across the screen, by a share of the picture's height at the target.
void pan(View& view, glm::vec2 share);

/// Multiplies the distance to the target. Once close, it carries the target forward instead.
void zoom(View& view, float factor);

/// Looks at `bounds` from the same direction, so that they fill the picture.
void frameBounds(View& view, const Bounds& bounds);

} // namespace grandstand
