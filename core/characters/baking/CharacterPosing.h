#pragma once

#include "core/characters/baking/SkinnedCharacter.h"

namespace grandstand {

/// One moment of one clip.
struct ClipMoment {
    int clip = 0;
    /// The height of the top of the head.
    float head = 1.75F;
    /// In turns of the loop.
    float phase = 0;
    /// As `gsClipEntry` gives it.
    glm::vec2 entry{1};
};

/// The vertices of a level of detail, as the shader library poses them: in metres from the middle of the tread, facing
/// +Z. Their colours are sRGB, and their faces have the clip's expression.
std::vector<Vertex> posedVerticesOf(const SkinnedCharacter& character, const ClipMoment& moment, int level);

} // namespace grandstand
