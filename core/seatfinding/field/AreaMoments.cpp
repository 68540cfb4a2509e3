#include "core/seatfinding/field/AreaMoments.h"

namespace grandstand {
namespace {

glm::dvec3 productsOf(glm::dvec2 point) {
    return {point.x * point.x, point.y * point.y, point.x * point.y};
}

} // namespace

void AreaMoments::add(const std::array<glm::vec2, 3>& corners) {
    const glm::dvec2 first = corners[0];
    const glm::dvec2 second = corners[1];
    const glm::dvec2 third = corners[2];
    const double area = std::abs((second - first).x * (third - first).y - (second - first).y * (third - first).x) / 2;
    const glm::dvec2 sum = first + second + third;
    m_area += area;
    m_first += sum * (area / 3);
    m_second += (productsOf(first) + productsOf(second) + productsOf(third) + productsOf(sum)) * (area / 12);
}

AreaMoments::Rectangle AreaMoments::rectangle() const {
    if (m_area == 0) {
        return {};
    }
    const glm::dvec2 center = m_first / m_area;
    const glm::dvec3 spread = m_second / m_area - productsOf(center);
    const double mean = (spread.x + spread.y) / 2;
    const double apart = std::hypot((spread.x - spread.y) / 2, spread.z);
    // A side of length L has the variance L² / 12.
    return {{center, glm::degrees(-std::atan2(2 * spread.z, spread.x - spread.y) / 2)},
            glm::sqrt(12.0 * glm::max(glm::dvec2(mean + apart, mean - apart), 0.0))};
}

} // namespace grandstand
