#pragma once

#include "core/project/items/Plants.h"

#include <optional>

namespace grandstand {

/// The curve through the middle of a branch, with its origin worked out.
struct CenterLine {
    glm::vec3 origin{0};
    /// From origin to tip.
    glm::vec3 span{0};
    /// How far the middle of the centre line lies from the middle of the span.
    glm::vec3 bow{0};
    /// The sizes of waves of two, three and five half turns along it.
    std::array<glm::vec3, 3> crooks{};
    /// The index of the branch that it grows from.
    std::optional<std::size_t> parent;

    /// A point of the centre line, and its tangent. `u` runs from 0 at the origin to 1 at the tip.
    Ray rayAt(float u) const;
    glm::vec3 at(float u) const;
    glm::vec3 tangent(float u) const { return rayAt(u).direction; }
};

/// The unit vector of an azimuth and an elevation in degrees.
glm::vec3 directionOf(double azimuth, double elevation);

/// Sets the azimuth and elevation of `branch` to those of `vector`, to a tenth of a degree.
void aim(Branch& branch, glm::vec3 vector);

CenterLine centerLineOf(const Branch& branch, glm::vec3 origin);

/// A centre line for each branch of `species`. One whose parent is missing, or is also its descendant, starts at its
/// free origin.
std::vector<CenterLine> buildSkeleton(const Species& species);

/// Every index of `centerLines`, each parent before its children.
std::vector<std::size_t> parentsFirst(std::span<const CenterLine> centerLines);

} // namespace grandstand
