#pragma once

#include "core/stands/finding/ModelSurvey.h"

#include <optional>
#include <string>
#include <vector>

// Telling a model's units and up axis from its shape. `inFile` is its bounds in the file's own units.

namespace grandstand {

/// Those of `stated` and the usual units at which the model could be a stand or a stadium, the likeliest first.
std::vector<double> plausibleScales(const Bounds& inFile, double stated);

/// `stated`, unless the model is far flatter along the other axis.
UpAxis likelyUpAxis(const ModelSurvey& survey, UpAxis stated);

/// Too large to be worth searching, in metres.
bool isAbsurdlyLarge(const Bounds& placed);

/// Such as "197 x 162 m, 48 m high".
std::string sizeText(const Bounds& inFile, const PlacedModel& placed);

/// A sentence with a better scale, where the model is too small to see or larger than any ground.
std::optional<std::string> sizeWarning(const Bounds& inFile, const PlacedModel& placed);

} // namespace grandstand
