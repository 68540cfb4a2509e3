#pragma once

#include "core/bake/BakeCache.h"
#include "core/bake/ModelRays.h"
#include "core/base/Mesh.h"
#include "core/stands/seats/SeatShade.h"

namespace grandstand {

/// One block, laid out. It points into the project that was baked.
struct BuiltBlock {
    const Stand* stand = nullptr;
    const Block* block = nullptr;
    /// Hashes of the parameters that place its seats, and of those with its listed and removed seats.
    std::uint64_t measuresKey = 0;
    std::uint64_t shapeKey = 0;
    Shared<Seating> seating;
    ShadeGrid shade;
    Shared<Model> model;
    /// Whether it goes into the pack. Either way it casts shade, and has its place along the wave.
    bool shown = true;
    Shared<Model> distant;
    /// Of `model`, in field space.
    Bounds bounds;
    /// See `Pack::Block::standingStep`.
    float standingStep = 0;
};

/// Lays out, shades and builds every block, and does again only what has changed.
class StandBaker {
public:
    /// `models` cast shade too. A `draft` keeps each block's last shade, since shade crosses blocks and costs the
    /// most.
    std::vector<BuiltBlock> bake(const Project& project, const ModelRays& models, bool draft);

private:
    struct Models {
        Shared<Model> near;
        Shared<Model> distant;
    };

    void shade(std::vector<BuiltBlock>& blocks, const Project& project, const ModelRays& models);

    BakeCache<Seating> m_seatings;
    BakeCache<Models> m_models;
    BakeCache<Bounds> m_bounds;
    std::unordered_map<Id, ShadeGrid> m_shade;
    BakeCache<ShadeGrid> m_grids;
    BakeCache<RayCaster> m_structures;
    BakeCache<float> m_standingSteps;
};

} // namespace grandstand
