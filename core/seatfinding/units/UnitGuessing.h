#pragma once

#include "core/seatfinding/units/ScaleClues.h"

#include <optional>
#include <string>

// Telling a model's units and up axis from its shape. `inFile` is its bounds in the file's own units.

namespace grandstand {

/// `placed`, with the scale and up axis at which the model is of a real size, unless it can be so already. Where it has
/// no landmarks, they only keep it from being too small to see or larger than any ground.
PlacedModel withLikelyUnits(const Bounds& inFile, const ModelScaleClues& clues, PlacedModel placed);

/// Too large to be worth searching, in metres.
bool isAbsurdlyLarge(const Bounds& placed);

/// Such as "197 x 162 m, 48 m high".
std::string sizeText(const Bounds& inFile, const PlacedModel& placed);

/// Sentences on what is implausible about the model's size or up axis, with better ones where there are any.
std::optional<std::string> sizeWarning(const Bounds& inFile, const ModelScaleClues& clues, const PlacedModel& placed);

} // namespace grandstand
