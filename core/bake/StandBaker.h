#pragma once

#include "core/bake/Cache.h"
#include "core/base/Mesh.h"
#include "core/stands/Shade.h"

namespace grandstand {

/// One block, laid out. It points into the project that was baked.
struct BuiltBlock {
    const Stand* stand = nullptr;
    const Block* block = nullptr;
    /// A fingerprint of all that places its seats.
    std::uint64_t shapeKey = 0;
    Shared<Seating> seating;
    ShadeGrid shade;
    Shared<Model> model;
};

/// Lays out, shades and builds every block, and does again only what has changed.
class StandBaker {
public:
    /// `scenery` casts shade too. A `draft` keeps each block's last shade, since shade crosses blocks and costs the
    /// most.
    std::vector<BuiltBlock> bake(const Project& project, const Scene& scenery, bool draft);

private:
    void shade(std::vector<BuiltBlock>& blocks, const Project& project, const Scene& scenery);

    Cache<Seating> m_seatings;
    Cache<Model> m_models;
    std::unordered_map<Id, ShadeGrid> m_shade;
    std::uint64_t m_shadeKey = 0;
    /// Keeps alive the models whose addresses are in that key.
    Scene m_shadingScenery;
};

} // namespace grandstand
