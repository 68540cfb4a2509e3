#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"
#include "core/project/items/People.h"

namespace grandstand {

/// The model as `Character::model` stands, `person.height` tall. It takes the model as its file's reader gives it, with
/// at least one triangle. Joints, parts and clips keep their order.
RiggedModel placedUpright(RiggedModel model, const HumanoidMap& humanoid, const Person& person);

} // namespace grandstand
