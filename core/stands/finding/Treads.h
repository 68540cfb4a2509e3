#pragma once

#include "core/stands/finding/RowTracer.h"
#include "core/stands/finding/Terrain.h"

namespace grandstand {

/// Traces a row along each tread: a level strip with headroom, from 0.5 to 2 m deep, with another like it a step up
/// behind or a step down in front. One that is far deeper than those is a walkway.
void traceTreads(const Terrain& terrain, RowTracer& tracer, const Progress& progress);

} // namespace grandstand
