#pragma once

#include "core/project/Plants.h"

namespace grandstand {

/// A branch vector with its origin worked out.
struct Limb {
    glm::vec3 origin{0};
    /// From origin to tip.
    glm::vec3 span{0};
    /// How far the middle of the centre line lies from the middle of the span.
    glm::vec3 bow{0};

    /// `u` runs from 0 at the origin to 1 at the tip.
    glm::vec3 at(float u) const { return origin + span * u + bow * (4 * u * (1 - u)); }
    glm::vec3 tangent(float u) const { return unitOr(span + bow * (4 - 8 * u), worldUp); }
};

/// A limb for each branch of `species`. One whose parent is missing, or is also its descendant, starts at its free
/// origin.
std::vector<Limb> buildSkeleton(const Species& species);

} // namespace grandstand
