#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"
#include "core/project/items/CharacterItems.h"

namespace grandstand {

/// Goes by the joints' names and, where those do not tell, by the skeleton's shape. The model may be of any size, and
/// lie any way up.
HumanoidMap findHumanoid(const RiggedModel& model);

/// A correction whose joint the model lacks changes nothing.
HumanoidMap corrected(HumanoidMap found, const RiggedModel& model, const List<MappedBone>& corrections);

} // namespace grandstand
