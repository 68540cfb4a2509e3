#pragma once

#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "core/runtime/plants/Wind.h"

// The quads that the shaders would make, for programs that cannot run those.

namespace grandstand {

struct PlainQuad {
    /// Anticlockwise from the bottom left.
    std::array<glm::vec3, 4> corners{};
    int sprite = 0;
    /// The part of the sprite's cell that shows, down from its top.
    float top = 0;
    float bottom = 1;
    /// Multiplies the sprite. Linear.
    glm::vec3 tint{1};

    /// The top left and the bottom right of what shows, in the whole image of `atlas`.
    std::array<glm::vec2, 2> placeIn(const Atlas& atlas) const;
};

struct SpectatorQuads {
    PlainQuad figure;
    /// The raised display card, which has a tint and no sprite.
    std::optional<PlainQuad> card;
};

/// `crowd` must have its atlas. With an `eye`, the quads lean as the drawn ones do. `seat` counts through the crowd.
SpectatorQuads quadsOf(const Pack::Crowd& crowd, const Pack::Block& block, std::size_t seat, const Spectator& spectator,
                       std::optional<glm::vec3> eye);

/// In the tree's own space. `scale` is that of the level of detail.
PlainQuad quadOf(const Pack::LeafGroup& group, std::size_t leaf, const LeafView& view, const TreeWind& wind,
                 float scale);

PlainQuad quadOf(const ReedBillboards& bed, const ReedRecord& reed, double time, const WindFrame& wind, glm::vec3 eye);

} // namespace grandstand
