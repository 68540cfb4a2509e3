#pragma once

#include "core/base/Math.h"
#include "core/base/Progress.h"
#include "core/stands/PointGrid.h"

#include <vector>

// What every stage of finding seats works with.

namespace grandstand {

/// The most that one row may lie behind or above the next.
inline constexpr float farthestRow = 2.3F;
inline constexpr float highestRiser = 1.3F;

/// A place on a row: a seat, or a point of the line along which seats will be laid.
struct RowSpot {
    glm::vec3 position{0};
    /// The level unit vector down the rake.
    glm::vec3 front{0, 0, 1};
    /// Of the tread. On a ramp, from one row to the next.
    float depth = 0;
    /// Rise over run on a ramp, and 0 elsewhere.
    float slope = 0;
    /// Which entry of a list of seats it is, or -1.
    int source = -1;

    /// As seen from the field.
    glm::vec3 right() const { return {front.z, 0, -front.x}; }
};

/// An unbroken run of spots, from left to right as seen from the field.
using Row = std::vector<RowSpot>;

float lengthOf(const Row& row);

/// The spot that lies `part` of the way from one to another.
RowSpot between(const RowSpot& from, const RowSpot& to, float part);

/// The middle one in order. There must be some.
float medianOf(std::vector<float> values);

} // namespace grandstand
