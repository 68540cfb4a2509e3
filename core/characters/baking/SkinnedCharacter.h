#pragma once

#include "core/characters/motion/CharacterMotion.h"
#include "core/runtime/pack/PackCharacters.h"

namespace grandstand {

/// A character's mesh and bones as a pack holds them, counted from its own first records.
struct SkinnedCharacter {
    /// It has no sprites yet.
    PackCharacter rig;
    std::vector<SkinnedVertexRecord> vertices;
    std::vector<TriangleRecord> triangles;
    std::vector<BoneRecord> bones;
    /// How many of the first vertices each level of detail uses.
    std::array<int, characterLevelCount> levelVertices{};
    /// For each vertex, which of the model's parts it is from.
    std::vector<int> parts;
    /// In metres, of what no neighbour may cross: the head, or all of a rig that is not a humanoid, the narrow way.
    float solidWidth = 0;
    /// As in `CharacterMotion`.
    float foothold = 0;
    bool sitsOnGround = false;

    std::span<const TriangleRecord> trianglesAt(int level) const {
        return std::span(triangles).subspan(rig.levels[level].first, rig.levels[level].count);
    }
};

/// Joints that move alike become one bone, and those that move no vertex become none.
SkinnedCharacter skinnedCharacterOf(const Character& character, const CharacterMotion& motion);

} // namespace grandstand
