#pragma once

#include "core/base/Math.h"
#include "core/base/Progress.h"
#include "core/spatial/PointGrid.h"

#include <algorithm>
#include <vector>

// What every stage of finding seats works with.

namespace grandstand {

/// The most that one row may lie behind or above the next.
inline constexpr float farthestRow = 2.3F;
inline constexpr float highestRiser = 1.3F;
/// High enough to see over chairs.
inline constexpr glm::vec3 toStandingEye{0, 1.6F, 0};
/// A deeper tread holds several rows.
inline constexpr float deepestSingleRow = 2.02F;
inline constexpr float deepestTread = 5.02F;

/// Deep steps are high ones too.
inline float highestRiserAfter(float treadDepth) {
    return glm::clamp(0.8F * treadDepth, highestRiser, 2.5F);
}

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
    /// The most that the next row of its tier may lie behind it, and above it.
    float reachBack() const { return glm::clamp(1.8F * depth, farthestRow, 4.5F); }
    float reachUp() const { return std::max(highestRiserAfter(depth), 1.2F * slope * depth); }
};

/// An unbroken run of spots, from left to right as seen from the field.
using Row = std::vector<RowSpot>;

float lengthOf(const Row& row);

/// The unbroken stretches of `row` whose spots `holds` is true of. It is asked of each once, in order.
template <class Holds>
std::vector<Row> stretchesOf(const Row& row, Holds holds) {
    std::vector<Row> stretches;
    bool broken = true;
    for (const RowSpot& spot : row) {
        const bool kept = holds(spot);
        if (kept) {
            (broken ? stretches.emplace_back() : stretches.back()).push_back(spot);
        }
        broken = !kept;
    }
    return stretches;
}

/// The spot that lies `part` of the way from one to another.
RowSpot between(const RowSpot& from, const RowSpot& to, float part);

/// How far each spot is from the row's left end.
std::vector<float> distancesAlong(const Row& row);

/// The spot at `distance` from the left end, given those `distances`.
RowSpot spotAlong(const Row& row, const std::vector<float>& distances, float distance);

/// The value that `share` of them lie below. There must be some.
float quantileOf(std::vector<float> values, float share);

/// The middle one in order. There must be some.
float medianOf(std::vector<float> values);

} // namespace grandstand
