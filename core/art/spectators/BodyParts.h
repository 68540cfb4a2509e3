#pragma once

#include "core/art/spectators/Poses.h"
#include "core/art/spectators/Shapes.h"

namespace grandstand::figures {

// The painters that these leave in `rasterizer` refer to `figure`, which must last until the rasterizer has shaded.

void addLegs(FigureRasterizer& rasterizer, const Figure& figure);
void addTorso(FigureRasterizer& rasterizer, const Figure& figure);

/// Comes after the torso, which the shoulders melt into.
void addArms(FigureRasterizer& rasterizer, const Figure& figure);

void addHead(FigureRasterizer& rasterizer, const Figure& figure);
void addHair(FigureRasterizer& rasterizer, const Figure& figure);
void addHat(FigureRasterizer& rasterizer, const Figure& figure);
void addProps(FigureRasterizer& rasterizer, const Figure& figure);

/// The skin, features, beard and glasses at a point of head space.
Paint paintFace(const Figure& figure, glm::vec2 point);

/// `addLoft` and `addBlob` for shapes in head space.
void addHeadLoft(FigureRasterizer& rasterizer, const HeadFrame& head, std::vector<Section> sections, Material material,
                 const Stencil& stencil = {});
void addHeadBlob(FigureRasterizer& rasterizer, const HeadFrame& head, const Blob& blob, Material material);

} // namespace grandstand::figures
