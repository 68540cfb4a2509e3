#pragma once

#include "core/project/Project.h"

#include <span>

// Stands drawn by their front edge. Each block takes its rows and its height from `pattern`, and no row holds more than
// 28 seats between aisles.

namespace grandstand {

/// A stand along straight lines, facing the side on which the field's centre lies. Corners that wrap round that side
/// get curved blocks, and at the others the blocks stop short of each other. A last point on the first closes the ring.
std::vector<Block> blocksAlongLines(const Block& pattern, std::span<const glm::dvec2> points,
                                    glm::dvec2 fieldCenter = {});

/// A stand on the arc between two ends that bulges as far from their chord as `bulge` lies, up to a half circle.
/// It faces the arc's centre or, with no bulge, the field's.
std::vector<Block> blocksAlongArc(const Block& pattern, glm::dvec2 from, glm::dvec2 to, glm::dvec2 bulge,
                                  glm::dvec2 fieldCenter = {});

/// The side or end of the field on which `place` lies, such as "North".
std::string compassName(glm::dvec3 place, const Field& field);

/// Adds `blocks` as a stand that is named for where it lies.
Result<Id> addStand(Project& project, const std::vector<Block>& blocks);

} // namespace grandstand
