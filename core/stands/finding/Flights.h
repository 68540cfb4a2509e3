#pragma once

#include "core/stands/finding/Spots.h"
#include "core/stands/finding/Terrain.h"

#include <vector>

namespace grandstand {

/// Those of the traced `rows` that spectators would use. Judging whole flights of rows, it leaves out stairs, roofs,
/// floors with no view, slopes that turn their back on the ground, and wherever there are `chairs` already.
std::vector<Row> rowsForSpectators(std::vector<Row> rows, const std::vector<Row>& chairs, const Terrain& terrain);

} // namespace grandstand
