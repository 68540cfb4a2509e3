#pragma once

#include "core/project/Navigation.h"
#include "core/runtime/Pack.h"

namespace grandstand {

// `pack` is what was baked from the project.

/// The block, tree, model or field that `ray` meets first, or none.
Id pickItem(const Project& project, const Pack& pack, const Ray& ray);

/// The room that the item at `path` takes up. For what has no place of its own, that of the whole ground.
/// A species is its tree nearest to `focus`.
Bounds boundsOf(const Path& path, const Pack& pack, glm::vec3 focus);

/// The tree of `species` that stands nearest to `focus`, on which its branch vectors are shown; or null.
const Tree* nearestTree(const Project& project, const Id& species, glm::vec3 focus);

glm::mat4 placementOf(const Tree& tree);

} // namespace grandstand
