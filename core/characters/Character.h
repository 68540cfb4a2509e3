#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/Mannerisms.h"
#include "core/characters/rig/RiggedModel.h"

#include <functional>

namespace grandstand {

/// In texels. A character's texture lies at the top left of a square this wide.
inline constexpr int characterTextureSide = 512;

/// A character that is ready to bake, whether built in or the artist's own.
struct Character {
    /// In its rest pose it is in metres, stands on y = 0 over the origin, and faces +Z with its left hand on +X. Its
    /// vertices lie near where that pose puts them. Their `uv` runs from 0 to 1 over the square of
    /// `characterTextureSide`, and its materials have no textures.
    RiggedModel model;
    HumanoidMap humanoid;
    Mannerisms mannerisms;
    /// In `uv`, from one `Expression` to the next.
    glm::vec2 faceStep{0};
    /// Whether its left half looks like its right.
    bool looksSymmetric = false;
    /// How many copies there are, which differ only in their textures.
    int lookCount = 1;
    /// Draws the albedo and the team masks of one look. What is under half opaque is cut out. The picture may be
    /// smaller than the square. May be called from several threads at once.
    std::function<MaskedImage(int look)> drawTexture;
};

} // namespace grandstand
