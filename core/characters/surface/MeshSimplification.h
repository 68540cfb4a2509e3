#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"
#include "core/runtime/pack/PackCharacters.h"

namespace grandstand {

/// All the parts of a character as one mesh, at each level of detail.
struct CharacterMesh {
    /// At most `maxCharacterVertices`.
    std::vector<RiggedVertex> vertices;
    /// For each vertex, which of the model's parts it is from.
    std::vector<int> parts;
    /// Triangles, the finest level first. No level is empty.
    std::array<std::vector<std::uint32_t>, characterLevelCount> levels;
};

/// `model` is a `Character`'s. The levels have at most 8,000 triangles, 1,200 and 450. A level that needs no
/// no fewer is left as it is. With `humanoid`, more of them go to the head, the hands and the joints that bend.
CharacterMesh simplifiedMeshOf(const RiggedModel& model, const HumanoidMap& humanoid = {});

} // namespace grandstand
