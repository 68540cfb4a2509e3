#pragma once

#include "core/base/Math.h"

namespace grandstand {

/// How the table `gs_frame` begins. A texel for each reed bed follows, whose first number is the bed's phase in turns.
struct FrameTexels {
    /// The X and Z that the crowd faces.
    glm::vec2 focus{0};
    /// In turns round the ground.
    float crest = 0;
    float unused = 0;
    /// X and Z.
    glm::vec2 windForce{0};
    float gusts = 0;
    float season = 0;
    glm::vec4 windPhases{0};
};

} // namespace grandstand
