#pragma once

#include "core/base/Mesh.h"

namespace grandstand {

/// Where the field lies in the world, seen from above.
///
/// Field space has its origin under the centre spot, X along the field, Z across it, and north at -Z. Its heights are
/// the world's. Matches, gaze zones, the sun and the compass are in field space, and all else is in the world.
struct FieldFrame {
    glm::dvec2 center{0};
    /// In degrees.
    double yaw = 0;

    template <class T>
    glm::vec<2, T> toWorld(glm::vec<2, T> place) const {
        return center + turned(place, yaw);
    }
    template <class T>
    glm::vec<2, T> toField(glm::vec<2, T> place) const {
        return turned(glm::dvec2(place) - center, -yaw);
    }
    template <class T>
    glm::vec<3, T> toWorld(glm::vec<3, T> point) const {
        const auto place = toWorld(glm::vec<2, T>(point.x, point.z));
        return {place.x, point.y, place.y};
    }
    template <class T>
    glm::vec<3, T> toField(glm::vec<3, T> point) const {
        const auto place = toField(glm::vec<2, T>(point.x, point.z));
        return {place.x, point.y, place.y};
    }

    /// The turn without the move, for directions.
    FieldFrame rotation() const { return {{0, 0}, yaw}; }
    FieldFrame inverse() const { return {toField(glm::dvec2(0)), -yaw}; }
    float radians() const { return static_cast<float>(glm::radians(yaw)); }
    /// From field space to the world.
    glm::mat4 matrix() const { return placement(atHeight(center, 0), radians()); }

    bool operator==(const FieldFrame&) const = default;

private:
    static glm::dvec2 turned(glm::dvec2 place, double degrees) {
        const double sine = std::sin(glm::radians(degrees));
        const double cosine = std::cos(glm::radians(degrees));
        return {place.x * cosine + place.y * sine, place.y * cosine - place.x * sine};
    }
};

} // namespace grandstand
