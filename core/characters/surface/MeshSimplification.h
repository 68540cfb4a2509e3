#pragma once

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

/// `model` is a `Character`'s.
CharacterMesh simplifiedMeshOf(const RiggedModel& model);

} // namespace grandstand
