#pragma once

#include "core/runtime/Cards.h"
#include "preview/gl/Texture.h"

namespace grandstand {

/// What the crowd's shaders read of a pack, and the state texture that passes between them.
struct CrowdTextures {
    /// Uploads what differs from `before`, which may be null. New paint or a new table lays out no cards.
    void update(const Pack::Crowd& crowd, const Pack::Crowd* before);

    Texture seats;
    Texture display;
    Texture places;
    Texture cards;
    Texture blocks;
    Texture persons;
    Texture spriteTops;
    Texture colors;
    Texture masks;
    Texture states;
    int stateRows = 1;
    std::vector<Chunk> chunks;
};

} // namespace grandstand
