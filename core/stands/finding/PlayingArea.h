#pragma once

#include "core/stands/finding/Terrain.h"

#include <optional>

// What a model of a whole ground says of its playing field.

namespace grandstand {

/// Whether the model is large enough to hold a field.
bool isWholeGround(const Bounds& bounds);

/// The height of the model's own open floor round `center`, if it has one.
std::optional<float> pitchLevel(const Terrain& terrain, glm::vec2 center);

/// How far the ground at `level` is clear of stands and walls from `from`, up to `reach`.
float clearance(const Terrain& terrain, glm::vec3 from, glm::vec3 direction, float reach);

/// `placed`, moved so that the middle of its field, or else of its base, is the origin. A whole ground is also turned,
/// so that its field's long side runs along X.
PlacedModel centred(const ModelSurvey& survey, PlacedModel placed);

} // namespace grandstand
