#pragma once

#include "core/art/spectators/FigureRasterizer.h"

#include <span>

namespace grandstand::figures {

/// A tapered capsule. u runs across it from -1 to 1, and v along it from 0 to 1.
struct Limb {
    glm::vec3 from;
    glm::vec3 to;
    float fromRadius;
    float toRadius;
    float swell = 0;     ///< Extra radius midway, as of a muscle.
    float fillet = 0;    ///< How softly the `from` end joins what is already there.
    float rumple = 0;    ///< How far the radius wavers, as loose cloth does.
    bool cutOff = false; ///< The `to` end is flat, like a cuff.
};

/// An upright ellipsoid. u and v run from -1 to 1.
struct Blob {
    glm::vec3 center;
    glm::vec3 radii;
    float fillet = 0;
};

/// A level, elliptical cut through a lofted shape.
struct Section {
    float y;
    float halfWidth;
    float halfDepth;
    float z = 0;
    float x = 0;
};

/// Cloth that hangs from a level edge, facing the viewer. u runs from left to right and v downwards, from 0 to 1.
struct Cloth {
    glm::vec3 topLeft;
    glm::vec2 size;
    float sag = 0;   ///< Of the middle.
    float slope = 0; ///< Rise of the right end.
    float ripple = 0;
    float phase = 0;
};

/// Says whether a shape exists at an X and Y.
using Stencil = std::function<bool(glm::vec2)>;

void addLimb(FigureRasterizer& rasterizer, const Limb& limb, Material material);
void addBlob(FigureRasterizer& rasterizer, const Blob& blob, Material material);
void addCloth(FigureRasterizer& rasterizer, const Cloth& cloth, Material material);

/// A smooth shape through two or more sections, lowest first. u runs across it from -1 to 1, and v is the height.
void addLoft(FigureRasterizer& rasterizer, std::span<const Section> sections, Material material,
             const Stencil& stencil = {});

} // namespace grandstand::figures
