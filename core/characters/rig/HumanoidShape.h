#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RestShape.h"

// What the shape of a skeleton says of it, whatever its joints are called.

namespace grandstand {

/// The two thighs and the two upper arms of a body that stands on two legs, with either side as its left. The map is
/// empty for any other shape.
HumanoidMap limbsByShape(const RestShape& shape);

/// The rest take a map that has those four bones.

/// From between the thighs to between the arms.
glm::vec3 trunkAxisOf(const RestShape& shape, const HumanoidMap& map);

/// Towards the side that the map calls left.
glm::vec3 leftAxisOf(const RestShape& shape, const HumanoidMap& map);

/// Whether the legs go on from the trunk, and not across it as a dog's or a bird's do.
bool standsOnTwoLegs(const RestShape& shape, const HumanoidMap& map);

/// How far the feet stick out along `direction`, as a share of the legs' length.
float toesAlong(const RestShape& shape, const HumanoidMap& map, glm::vec3 direction);

/// The joint over the shoulders that carries the skull, or -1.
int headByShape(const RestShape& shape, const HumanoidMap& map);

/// Fills in the forearms, hands, shins and feet that the map lacks, where a limb has joints in about their places.
void completeLimbs(const RestShape& shape, HumanoidMap& map);

} // namespace grandstand
