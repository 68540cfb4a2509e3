#pragma once

#include "core/art/spectators/Poses.h"
#include "core/art/spectators/Shapes.h"

namespace grandstand::figures {

// The painters that these leave in `relief` refer to `figure`, which must last until it is developed.

void addLegs(Relief& relief, const Figure& figure);
void addTorso(Relief& relief, const Figure& figure);

/// Comes after the torso, which the shoulders melt into.
void addArms(Relief& relief, const Figure& figure);

void addHead(Relief& relief, const Figure& figure);
void addHair(Relief& relief, const Figure& figure);
void addHat(Relief& relief, const Figure& figure);
void addProps(Relief& relief, const Figure& figure);

/// The skin, features, beard and glasses at a point of head space.
Paint paintFace(const Figure& figure, glm::vec2 point);

/// `addLoft` and `addBlob` for shapes in head space.
void addHeadLoft(Relief& relief, const HeadFrame& head, std::vector<Section> sections, Material material,
                 const Stencil& stencil = {});
void addHeadBlob(Relief& relief, const HeadFrame& head, const Blob& blob, Material material);

} // namespace grandstand::figures
