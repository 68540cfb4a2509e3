#pragma once

#include "core/runtime/drawing/View.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A pack with one tree of `species` at the origin, on a lawn, in the light and the wind of the same scenarios.
Pack singleTreeScene(const Pack& pack, std::size_t species);

/// Sees all of a tree, from a little above and to one side.
View singleTreeView(const Pack::Species& species);

} // namespace grandstand
