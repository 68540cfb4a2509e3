#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/RowTracer.h"

namespace grandstand {

/// Traces a row along the back of each tread, as `TreadProbe` tells them. A tread over 2 m deep is filled with more
/// rows, about `rowDepth` apart.
void traceTreads(const ModelProbe& modelProbe, float rowDepth, RowTracer& tracer, const Progress& progress);

} // namespace grandstand
