#pragma once

#include "core/art/plants/LeafShapes.h"

#include <vector>

namespace grandstand::plants {

/// A line of wood through two or more joints.
struct Shoot {
    std::vector<glm::vec2> joints;
    float length;
    float radius; ///< At the first joint.
    std::uint32_t seed;

    /// `share` runs from 0 at the first joint to 1 at the tip.
    glm::vec2 pointAt(float share) const;
    float angleAt(float share) const;
};

/// How a shoot sets out and turns.
struct ShootPath {
    glm::vec2 start;
    float startAngle;
    float endAngle;
    float length;
    float zigzag; ///< The most that one joint strays, in radians.
};

Shoot shootAlong(const ShootPath& course, float radius, std::uint32_t seed);

/// How a twig forks.
struct Forking {
    int forkCount;
    float forkAngle;
    float forkLength; ///< Of the lowest forks, where the stem's length is 0.9.
    float taper;      ///< The share of that length which the highest fork lacks.
    float upsweep;    ///< The share of its angle that a fork loses by its tip.
    float zigzag;
    float spurSpacing; ///< The length of fork for each spur on it.
    float spurLength;
    float radius;
};

/// The stem, then its forks and their spurs. Odd variants fork first to the other side.
std::vector<Shoot> branchOut(const Forking& forking, int variant, std::uint32_t seed);

/// Everything on a twig's square, ready to paint.
struct Spray {
    std::vector<Stick> sticks;
    std::vector<Blade> blades;

    void addWood(const Shoot& shoot, glm::vec3 color);
};

/// Squeezes the spray towards the foot of its stem until it clears the top and the sides, then paints it.
Image paintSpray(Spray spray, int size);

} // namespace grandstand::plants
