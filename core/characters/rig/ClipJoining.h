#pragma once

#include "core/base/Error.h"
#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// The clips of `source`, as they play on the joints of `model` that have the same names. The source may have other
/// joints besides, and other units, axes and lengths of bone. The model keeps its own lengths, and its hips travel in
/// proportion to its legs. Fails where few bones fit, or none.
Result<std::vector<AnimationClip>> clipsJoinedTo(const RiggedModel& model, const HumanoidMap& humanoid,
                                                 const RiggedModel& source);

} // namespace grandstand
