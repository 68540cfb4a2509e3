#pragma once

#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

class RayCaster;

/// Brightness over a block, from 0 to 1, sampled every few rows and seats. An empty grid is full daylight.
struct ShadeGrid {
    static constexpr int rowsApart = 2;

    int columns = 0;
    std::vector<float> samples;

    /// `part` runs from 0 to 1 along the row.
    float at(int row, float part) const;
    bool operator==(const ShadeGrid&) const = default;
};

/// Measures how much sky each part of a block sees. A seat that sees none has the brightness 1 - `depth`.
/// `models`, unless null, casts shade as `scene` does. The rays are turned by `yaw` radians, so that a ground has the
/// same shade whichever way it lies.
ShadeGrid traceShade(const Seating& seating, const RayCaster& scene, double depth, const RayCaster* models, float yaw);

/// The share of its light that painted shade leaves a seat.
float paintedLight(const Block& block, const Seat& seat);

} // namespace grandstand
