#pragma once

#include "core/seatfinding/bare/RowLaying.h"

#include <vector>

namespace grandstand {

/// A point of a step or a slope that has no seat near, room over it, and open air or the field before it.
struct BareSample : SurfacePoint {
    bool isChosen = true;
    bool seesField = false;
    /// Up to `openSky`.
    float headroom = 0;

    static constexpr float openSky = 200;
};

/// The side of the square, in metres, that each sample stands for.
inline constexpr float bareSampleSpacing = 0.9F;

/// Samples every storey of the model that is within sight of the field.
std::vector<BareSample> sampleBareSurfaces(const SurfaceProbe& surfaceProbe, const Bounds& model,
                                           const FieldOutline& field, const SeatIndex& seats, const Progress& progress);

} // namespace grandstand
