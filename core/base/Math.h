#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace grandstand {

inline constexpr float halfTurn = std::numbers::pi_v<float>;
inline constexpr float fullTurn = 2 * halfTurn;
inline constexpr glm::vec3 worldUp{0, 1, 0};

/// A double, or a vector of them, to the nearest 1 / `steps`, so that stored values stay readable. Never -0.
template <class Number>
Number rounded(Number value, double steps) {
    return glm::round(value * steps) / steps + 0.0;
}

/// The direction that a yaw, in radians, faces.
inline glm::vec3 facing(float yaw) {
    return {std::sin(yaw), 0, std::cos(yaw)};
}

/// To the right, as seen by someone who looks at the front of a thing with this yaw.
inline glm::vec3 across(float yaw) {
    return {std::cos(yaw), 0, -std::sin(yaw)};
}

inline float yawOf(glm::vec3 direction) {
    return std::atan2(direction.x, direction.z);
}

/// The same angle within ±π.
inline float wrapAngle(float radians) {
    return radians - fullTurn * std::floor(radians / fullTurn + 0.5F);
}

/// X and Z: where a point lies seen from above.
inline glm::vec2 inPlan(glm::vec3 point) {
    return {point.x, point.z};
}

inline glm::vec3 atHeight(glm::vec2 plan, float y) {
    return {plan.x, y, plan.y};
}

/// Twice the signed area of the triangle that two vectors span.
inline float crossOf(glm::vec2 first, glm::vec2 second) {
    return first.x * second.y - first.y * second.x;
}

inline glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    const float squared = glm::dot(vector, vector);
    return squared > 1e-12F ? vector / std::sqrt(squared) : fallback;
}

/// A unit vector at right angles to the unit vector `axis`.
inline glm::vec3 anyPerpendicular(glm::vec3 axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9F ? worldUp : glm::vec3(1, 0, 0)));
}

/// An axis-aligned box, empty until something is added.
struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool empty() const { return low.x > high.x; }
    glm::vec3 center() const { return (low + high) / 2.0F; }
    float radius() const { return glm::distance(low, high) / 2; }
    float distanceTo(glm::vec3 point) const { return glm::distance(point, glm::clamp(point, low, high)); }
    glm::vec3 corner(int index) const {
        return {(index & 1) != 0 ? high.x : low.x, (index & 2) != 0 ? high.y : low.y,
                (index & 4) != 0 ? high.z : low.z};
    }
};

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, -1, 0};
};

} // namespace grandstand
