#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// Finds the top of a character's head, with its hair and its hat, in any pose. A rig with no head is all head.
class HeadTop {
public:
    HeadTop(const RiggedModel& model, const HumanoidMap& humanoid);

    /// Round the head, in the pose of `skinMatrices`.
    Bounds boundsIn(std::span<const glm::mat4> skinMatrices) const;

private:
    std::vector<RiggedVertex> m_vertices;
};

} // namespace grandstand
