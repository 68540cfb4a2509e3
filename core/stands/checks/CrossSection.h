#pragma once

#include "core/project/Project.h"

#include <vector>

namespace grandstand {

/// One block where an upright plane cuts it.
struct BlockCut {
    struct Row {
        /// Counted from 0 at the front.
        int index = 0;
        /// Where its spectator sits: metres back from the pitch, and up from it.
        glm::dvec2 seat{0};
        /// In metres, or NaN where nobody sits in front.
        double cValue = 0;
    };

    Id block;
    double rowDepth = 0;
    /// Whether it is built up from the ground.
    bool solid = false;
    /// Front row first.
    std::vector<Row> rows;
};

/// The section along the view from the seat of `block` that sees worst. That block comes first, then those that lie in
/// front of it and behind it. Empty where it has no seats.
std::vector<BlockCut> sectionThrough(const Project& project, const Block& block);

} // namespace grandstand
