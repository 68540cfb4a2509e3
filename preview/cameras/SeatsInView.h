#pragma once

#include "core/runtime/drawing/View.h"
#include "core/runtime/pack/Pack.h"

#include <optional>

namespace grandstand {

/// The place, in field space, of the seat that shows nearest to the middle of the picture. Nothing where no seat is in
/// front of the eye.
std::optional<glm::vec2> placeOfSeatInView(const Pack::Crowd& crowd, const View& view);

} // namespace grandstand
