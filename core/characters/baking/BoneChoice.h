#pragma once

#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// The bones that a pack keeps of a model's joints.
struct BoneChoice {
    /// Those of the lower body come first.
    std::vector<int> jointOfBone;
    int lowerBones = 0;
    /// It means nothing for a joint that no vertex follows.
    std::vector<int> boneOfJoint;
};

/// At most `maxCharacterBones`: past that, the joints that carry least follow their parents. `skins` has the skin
/// matrices of every pose that will be shown. With `isLowerBody` empty, every joint is of the lower body.
BoneChoice chooseBones(std::span<const Joint> joints, std::span<const RiggedVertex> vertices,
                       std::span<const std::vector<glm::mat4>> skins, const std::vector<bool>& isLowerBody);

} // namespace grandstand
