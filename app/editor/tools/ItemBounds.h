#pragma once

#include "core/project/ItemPath.h"
#include "core/runtime/pack/Pack.h"

// The room that things take up. `pack` is what was baked from the project.

namespace grandstand {

Bounds boundsOf(const Piece& piece);
Bounds boundsOf(const Project& project, const Pack& pack, const Tree& tree);

/// Empty for an item that has no place of its own. A species is its tree nearest to `focus`.
Bounds boundsOf(const Path& path, const Pack& pack, glm::vec3 focus);

/// The field, the stands and the models.
Bounds groundBounds(const Pack& pack);

/// The tree of `species` that stands nearest to `focus`, on which its branch vectors are shown; or null.
const Tree* nearestTree(const Project& project, const Id& species, glm::vec3 focus);

glm::mat4 placementOf(const Tree& tree);

} // namespace grandstand
