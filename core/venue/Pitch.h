#pragma once

#include "core/base/Mesh.h"
#include "core/project/Project.h"

// These models, and the bounds that they are given, are in field space.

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

/// The surface, its markings, and what the sport needs on it.
Model buildPitch(const Field& field, const PitchArt& art);

/// Paving round the pitch to a little beyond `built`, then parkland.
Model buildGrounds(const Field& field, const Bounds& built, const PitchArt& art);

} // namespace grandstand
