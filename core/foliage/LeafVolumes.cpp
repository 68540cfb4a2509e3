#include "core/foliage/LeafVolumes.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

constexpr int mostTries = 64;

/// By how much the volume must be scaled about its centre for its surface to pass through `point`.
float gauge(LeafVolume volume, glm::vec3 point) {
    const float fromAxis = glm::length(inPlan(point));
    switch (volume) {
    case LeafVolume::Cylinder:
        return std::max(fromAxis, std::abs(point.y));
    case LeafVolume::Cone:
        return std::max(2 * fromAxis + point.y, -point.y);
    default:
        return glm::length(point);
    }
}

glm::vec3 pointInCube(std::uint32_t seed, int attempt) {
    return {jitter(seed, attempt, 0), jitter(seed, attempt, 1), jitter(seed, attempt, 2)};
}

/// The first of some tries that lies inside. If none does, the last is drawn in to the surface.
glm::vec3 firstInside(LeafVolume volume, const auto& draw) {
    glm::vec3 point = draw(0);
    for (int attempt = 1; attempt < mostTries && gauge(volume, point) > 1; ++attempt) {
        point = draw(attempt);
    }
    return point / std::max(gauge(volume, point), 1.0F);
}

float bell(float deviations) {
    return std::exp(-deviations * deviations / 2);
}

} // namespace

glm::vec3 pointInBall(std::uint32_t seed) {
    glm::vec3 point = pointInCube(seed, 0);
    for (int attempt = 1; attempt < mostTries && glm::dot(point, point) > 1; ++attempt) {
        point = pointInCube(seed, attempt);
    }
    return point;
}

glm::vec3 pointInVolume(LeafVolume volume, float hollowness, std::uint32_t seed) {
    constexpr float leastDepth = 1e-6F;
    const glm::vec3 point = firstInside(volume, [&](int attempt) { return pointInCube(seed, attempt); });
    // The cube of the gauge is uniform, and this maps it onto the shell.
    const float depth = std::max(gauge(volume, point), leastDepth);
    const float hollow = hollowness * hollowness * hollowness;
    return point * (std::cbrt(hollow + depth * depth * depth * (1 - hollow)) / depth);
}

float densityAt(const AxisCurve& curve, float x) {
    // In one width of the curve.
    constexpr float bellDeviations = 2.5F;
    constexpr float splitBellDeviations = 5;
    constexpr float splitPeakInWidths = 0.6F;
    const auto widths = static_cast<float>(std::abs(x - curve.peak) / curve.width);
    switch (curve.shape) {
    case CurveShape::Linear:
        return std::max(0.0F, 1 - widths);
    case CurveShape::Bell:
        return bell(bellDeviations * widths);
    case CurveShape::SplitBell:
        return bell(splitBellDeviations * (widths - splitPeakInWidths));
    default:
        return 1;
    }
}

CurveSampler::CurveSampler(const LeafGroup& group) : m_volume(group.volume) {
    for (std::size_t axis = 0; axis < m_cumulative.size(); ++axis) {
        float sum = 0;
        for (int bin = 0; bin < bins; ++bin) {
            sum += densityAt(group.curves[axis], (static_cast<float>(bin) + 0.5F) * 2 / bins - 1);
            m_cumulative[axis][bin] = sum;
        }
        for (float& share : m_cumulative[axis]) {
            share /= sum;
        }
    }
}

glm::vec3 CurveSampler::operator()(std::uint32_t seed) const {
    return firstInside(m_volume, [&](int attempt) {
        glm::vec3 point;
        for (int axis = 0; axis < 3; ++axis) {
            const auto& shares = m_cumulative[axis];
            const auto bin = std::ranges::upper_bound(shares, chance(seed, attempt, axis, 0)) - shares.begin();
            point[axis] = (static_cast<float>(bin) + chance(seed, attempt, axis, 1)) * 2 / bins - 1;
        }
        return point;
    });
}

} // namespace grandstand
