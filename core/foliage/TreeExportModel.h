#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A tree as a plain model for other programs: its finest wood, and a quad for each leaf of the season. Leaves lie as
/// placed, with their lighting normals, and their tint and shade in their vertices. The groups must have their atlases.
Model treeModel(const Pack::Species& species, Season season);

} // namespace grandstand
