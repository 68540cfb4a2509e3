#pragma once

#include "core/characters/Character.h"
#include "core/project/items/People.h"

namespace grandstand {

/// Puts all the materials of a model that is `placedUpright` into one texture, with the person's recolourings and
/// looks. Where each lies in the texture does not depend on those two. The result has no clips or joints but the
/// model's own, and the usual mannerisms.
///
/// A recolouring by colour takes a palette's swatch whole or not at all, and leaves what is clearly nearer to an
/// earlier one's colour. Hair is looked for on the head.
Character characterWithOneTexture(RiggedModel model, const HumanoidMap& humanoid, const Person& person);

} // namespace grandstand
