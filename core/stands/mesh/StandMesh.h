#pragma once

#include "core/base/Mesh.h"
#include "core/stands/seats/SeatShade.h"

namespace grandstand {

/// From the front edge of a tier's treads down to its underside, in metres.
inline constexpr double tierThickness = 1.3;

/// Whether a block builds the steps under its spectators, and does not stand on a model of the artist's.
inline bool buildsSteps(const Block& block) {
    return block.listed.empty() && (block.structure == Structure::Solid || block.structure == Structure::Tier);
}

inline bool hasRoof(const Stand& stand, const Block& block) {
    return stand.roof && block.listed.empty();
}

/// The steps, entrances, walls, rails, supports and roof of one block of `stand`, in the world's coordinates.
/// `groundLevel` is where walls end. `shade` darkens what lies among the seats as it does their spectators.
Mesh buildStructure(const Stand& stand, const Block& block, double groundLevel, const ShadeGrid& shade);

/// That structure with the block's chairs or, on a terrace, its barriers.
Model buildBlockModel(const Stand& stand, const Block& block, double groundLevel, const Shared<Image>& chair,
                      const ShadeGrid& shade);

/// What replaces that model from afar. Empty where the block builds no steps.
Model buildDistantModel(const Stand& stand, const Block& block, double groundLevel, const ShadeGrid& shade);

/// The middle of the front edge of the block's roof, on its underside.
glm::vec3 roofEdge(const Stand& stand, const Block& block);

} // namespace grandstand
