#pragma once

#include "core/base/Math.h"

#include <array>

namespace grandstand {

/// A weighted sum of squared distances from planes (Garland and Heckbert, 1997).
struct Quadric {
    glm::dvec3 squares{0};
    glm::dvec3 products{0};
    glm::dvec3 linear{0};
    double constant = 0;

    void addPlane(glm::dvec3 normal, double offset, double weight) {
        squares += normal * normal * weight;
        products += normal * glm::dvec3(normal.y, normal.z, normal.x) * (2 * weight);
        linear += normal * (2 * offset * weight);
        constant += offset * offset * weight;
    }
    void addPoint(glm::dvec3 point, double weight) {
        add({glm::dvec3(weight), glm::dvec3(0), -2 * weight * point, weight * glm::dot(point, point)});
    }
    void add(const Quadric& other) {
        squares += other.squares;
        products += other.products;
        linear += other.linear;
        constant += other.constant;
    }
    double at(glm::dvec3 point) const {
        return glm::dot(point, squares * point + products * glm::dvec3(point.y, point.z, point.x) + linear) + constant;
    }
};

/// The same for how far a `uv` is from the one that triangles would give at a place (Hoppe, 1999).
struct TextureQuadric {
    Quadric ofPlace;
    std::array<glm::dvec4, 2> slopes{};
    double weight = 0;

    /// Each of `gradients` gives a coordinate from a place with a 1 after it.
    void addTriangle(const std::array<glm::dvec4, 2>& gradients, double triangleWeight) {
        for (int axis = 0; axis < 2; ++axis) {
            ofPlace.addPlane(gradients[axis], gradients[axis].w, triangleWeight);
            slopes[axis] += gradients[axis] * triangleWeight;
        }
        weight += triangleWeight;
    }
    void add(const TextureQuadric& other) {
        ofPlace.add(other.ofPlace);
        slopes = {slopes[0] + other.slopes[0], slopes[1] + other.slopes[1]};
        weight += other.weight;
    }
    double at(glm::dvec3 place, glm::dvec2 uv) const {
        return ofPlace.at(place) - 2 * glm::dot(slopes[0] * uv.x + slopes[1] * uv.y, glm::dvec4(place, 1)) +
               weight * glm::dot(uv, uv);
    }
};

} // namespace grandstand
