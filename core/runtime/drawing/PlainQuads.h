#pragma once

#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "core/runtime/plants/Wind.h"

// The quads that the shader library makes, for programs that cannot run shaders of their own.

namespace grandstand {

struct PlainQuad {
    /// Anticlockwise from the bottom left.
    std::array<glm::vec3, 4> corners{};
    int sprite = 0;
    /// The part of the sprite's cell that shows, down from its top and rightwards from its left.
    float top = 0;
    float bottom = 1;
    float left = 0;
    float right = 1;
    /// Multiplies the sprite. Linear.
    glm::vec3 tint{1};

    /// The top left and the bottom right of what shows, in the image of all of `atlas`'s pages.
    std::array<glm::vec2, 2> placeIn(const Atlas& atlas) const;
};

struct SpectatorQuads {
    Outfit outfit;
    PlainQuad figure;
    /// The raised display card, which has a tint and no sprite.
    std::optional<PlainQuad> card;
};

/// `crowd` must have its atlas. `seat` counts through the crowd, and lies in `block`. With an `eye`, the quads turn and
/// lean as the drawn ones do. An empty seat has none.
std::optional<SpectatorQuads> quadsOf(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t block,
                                      std::size_t seat, std::optional<glm::vec3> eye);

/// In the world. `scale` is that of the level of detail.
PlainQuad quadOf(const Pack::Species& species, const Pack::LeafGroup& group, std::size_t leaf, const TreeRecord& tree,
                 const LeafView& view, const WindFrame& wind, float scale);

PlainQuad quadOf(const ReedBillboards& bed, const ReedRecord& reed, double time, const WindFrame& wind, glm::vec3 eye);

} // namespace grandstand
