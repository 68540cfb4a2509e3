#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/RowTracer.h"

namespace grandstand {

/// Traces level rows across every slope that has headroom, `rowDepth` apart from its foot.
void traceRamps(const ModelProbe& modelProbe, float rowDepth, RowTracer& tracer, const Progress& progress);

} // namespace grandstand
