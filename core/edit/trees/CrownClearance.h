#pragma once

#include "core/project/items/Field.h"
#include "core/project/items/Plants.h"
#include "core/spatial/RayCaster.h"

namespace grandstand {

/// How far a tree's crown spreads from its trunk. `species` may be null.
double crownRadiusOf(const Tree& tree, const Species* species);

/// What crowns keep clear of besides the stands: the artist's `models`, which may be null, and those pieces of
/// `builtScenery` that are the field's, such as the floodlights' masts.
std::vector<Shared<RayCaster>> crownObstacles(const Field& field, Shared<RayCaster> models, Scene builtScenery);

/// Whether a wall, a pillar or a roof of `obstacles` would pass through the tree's crown. Rising ground does not count.
bool crownMeets(const RayCaster& obstacles, const Tree& tree, const Species& species);

} // namespace grandstand
