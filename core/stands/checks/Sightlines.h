#pragma once

#include "core/stands/seats/SeatLayout.h"

#include <vector>

namespace grandstand {

/// How far a seated spectator's eye is above the tread, in metres.
inline constexpr double eyeHeight = 1.2;

/// The least C-value, in metres, that earns each name. Under `poorSightline` the head in front hides the touchline.
inline constexpr double poorSightline = 0.06;
inline constexpr double goodSightline = 0.09;
inline constexpr double excellentSightline = 0.12;

/// The eye in front of a spectator, measured from the nearest touchline.
struct EyeInFront {
    double distance = 0;
    double height = 0;
};

/// How far above that eye the line of sight of the next row passes: C = D (N + R) / (D + T) - R.
double cValueOf(EyeInFront eye, double riser, double rowDepth);

/// The riser that gives the next row `cValue`.
double riserFor(EyeInFront eye, double cValue, double rowDepth);

/// The least rise, in whole steps of 5 mm, that gives every row of a built block `cValue`. Infinite where it stands on
/// the pitch.
double riseFor(const Block& block, const Field& field, double cValue);

/// The point of the touchlines and goal lines that is nearest in plan, or the point itself where it is on the pitch.
glm::vec2 nearestOnPitch(glm::vec2 point, const Field& field);

/// The C-value of each seat in metres, or NaN where nobody sits in front.
std::vector<float> sightlinesOf(const Seating& seating, const Field& field);

} // namespace grandstand
