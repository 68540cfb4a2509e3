#pragma once

#include "core/stands/finding/RowTracer.h"
#include "core/stands/finding/Terrain.h"

namespace grandstand {

/// Traces level rows across every slope that has headroom, `rowDepth` apart from its foot.
void traceRamps(const Terrain& terrain, float rowDepth, RowTracer& tracer, const Progress& progress);

} // namespace grandstand
