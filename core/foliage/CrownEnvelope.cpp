#include "core/foliage/CrownEnvelope.h"

namespace grandstand {
namespace {

/// Two quarter ellipses that meet at `widest`.
float eggWidth(float up, float widest) {
    const float fromWidest = (up - widest) / (up < widest ? widest : 1 - widest);
    return std::sqrt(std::max(0.0F, 1 - fromWidest * fromWidest));
}

float widthShare(CrownShape shape, float up) {
    switch (shape) {
    case CrownShape::Dome:
        return eggWidth(up, 0.22F);
    case CrownShape::Cone:
        return std::min(0.6F + 5 * up, (1 - up) / 0.92F);
    case CrownShape::Column:
        return std::sqrt(eggWidth(up, 0.3F)) * (1 - 0.55F * up * up);
    case CrownShape::Vase:
        return eggWidth(up, 0.68F) * std::min(1.0F, 0.45F + up);
    default:
        return eggWidth(up, 0.45F);
    }
}

} // namespace

CrownEnvelope::CrownEnvelope(const Species& species)
    : m_shape(species.crownShape), m_radius(static_cast<float>(species.crownWidth / 2)),
      m_base(static_cast<float>(species.height * species.crownBase)), m_top(static_cast<float>(species.height)) {}

glm::vec2 CrownEnvelope::profileAt(float up) const {
    return {m_radius * widthShare(m_shape, up), glm::mix(m_base, m_top, up)};
}

bool CrownEnvelope::holds(glm::vec3 point) const {
    const float up = (point.y - m_base) / (m_top - m_base);
    return up >= 0 && up <= 1 && glm::length(inPlan(point)) <= profileAt(up).x;
}

float CrownEnvelope::reachInCylinder(glm::vec3 origin, glm::vec3 direction) const {
    const float toEnd = ((direction.y > 0 ? m_top : m_base) - origin.y) / direction.y;
    const glm::vec2 from = inPlan(origin);
    const glm::vec2 way = inPlan(direction);
    const float outwards = glm::dot(from, way);
    const float room = outwards * outwards + glm::dot(way, way) * (m_radius * m_radius - glm::dot(from, from));
    const float toSide = (std::sqrt(std::max(room, 0.0F)) - outwards) / glm::dot(way, way);
    constexpr float nearlyLevel = 0.01F;
    constexpr float nearlyUpright = 0.99F;
    return std::abs(direction.y) < nearlyLevel     ? toSide
           : std::abs(direction.y) > nearlyUpright ? toEnd
                                                   : std::min(toEnd, toSide);
}

float CrownEnvelope::reach(glm::vec3 origin, glm::vec3 direction) const {
    if (m_shape == CrownShape::None) {
        return m_radius;
    }
    constexpr int steps = 64;
    float step = std::hypot(2 * m_radius, m_top) / steps;
    float inside = step * steps;
    constexpr float roundingMargin = 1.001F;
    const float beyond = roundingMargin * reachInCylinder(origin, direction) + step / 100;
    while (inside > step / 2 && (inside > beyond || !holds(origin + direction * inside))) {
        inside -= step;
    }
    constexpr int halvings = 8;
    for (int halving = 0; halving < halvings; ++halving) {
        step /= 2;
        inside += holds(origin + direction * (inside + step)) ? step : 0;
    }
    return std::max(inside, 0.0F);
}

} // namespace grandstand
