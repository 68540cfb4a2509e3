#pragma once

#include "core/art/plants/Strokes.h"

#include <cstdint>

namespace grandstand::plants {

enum class BladeShape { Lobed, Triangular, Heart, Oval, Lance, Leaflet, Flower };

/// A leaf, or a flower that fills the ellipse of the same length and width.
struct Blade {
    BladeShape shape;
    glm::vec2 base;
    glm::vec2 axis; ///< From the base to the tip.
    float halfWidth;
    float curl;  ///< How far the midrib bows to the right, in half widths.
    float phase; ///< From 0 to 1: shifts lobes, teeth and petals.
    glm::vec3 color;
    float layer; ///< From 0 to 1. Higher blades lie over lower ones, and wood lies at one half.
};

/// What the blades of one plant have in common.
struct Foliage {
    BladeShape shape;
    float length;
    float breadth; ///< Width over length.
    glm::vec3 shaded;
    glm::vec3 sunlit;
};

/// One blade of `foliage`, with its own size, foreshortening and tone.
Blade bladeOf(const Foliage& foliage, glm::vec2 base, float angle, std::uint32_t seed);

void paintBlade(Image& image, const Blade& blade);

} // namespace grandstand::plants
