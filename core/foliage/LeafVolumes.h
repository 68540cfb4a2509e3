#pragma once

#include "core/project/items/LeafGroups.h"

// Points in a leaf group's volume, which here runs from -1 to 1 on each axis.

namespace grandstand {

/// Uniform in the unit ball.
glm::vec3 pointInBall(std::uint32_t seed);

/// Uniform in what `hollowness` leaves of the volume: all of it at 0, and its surface at 1.
glm::vec3 pointInVolume(LeafVolume volume, float hollowness, std::uint32_t seed);

/// How dense `curve` is at `x`. Its highest is about 1.
float densityAt(const AxisCurve& curve, float x);

/// Draws each coordinate from its own curve, and keeps the points inside the volume.
class CurveSampler {
public:
    explicit CurveSampler(const LeafGroup& group);

    glm::vec3 operator()(std::uint32_t seed) const;

private:
    static constexpr int bins = 256;

    LeafVolume m_volume;
    /// By axis, the share of the curve up to the end of each bin.
    std::array<std::array<float, bins>, 3> m_cumulative{};
};

} // namespace grandstand
