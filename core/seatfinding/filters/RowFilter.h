#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/Row.h"

#include <vector>

namespace grandstand {

/// Those of the traced `rows` that spectators would use. It leaves out stairs, whatever has no view of a field, roofs,
/// walls, hillsides, and wherever there are `chairs` already.
std::vector<Row> rowsForSpectators(std::vector<Row> rows, const std::vector<Row>& chairs, const ModelProbe& modelProbe);

} // namespace grandstand
