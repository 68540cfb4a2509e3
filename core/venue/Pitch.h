#pragma once

#include "core/base/Mesh.h"
#include "core/project/Project.h"

namespace grandstand {

struct PitchArt {
    Shared<Image> grass;
    /// A painted line's cross-section: opaque in the middle eighth of its height.
    Shared<Image> line;
    Shared<Image> net;
    Shared<Image> planks;
    Shared<Image> paving;
    Shared<Image> meadow;
};

/// The surface, its markings, and what the sport needs on it, in field space.
Model buildPitch(const Field& field, const PitchArt& art);

} // namespace grandstand
