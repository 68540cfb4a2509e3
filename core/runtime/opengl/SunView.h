#pragma once

#include "core/runtime/opengl/DrawSink.h"

namespace grandstand {

/// How the sun sees what casts shadows.
struct SunView : CullingView {
    /// From the world to the shadow map's texture coordinates and depth.
    glm::mat4 toShadowMap{1};
    /// The metres that the map's longer side spans.
    float extent = 0;
};

/// Ground that runs to the horizon only takes shadows.
bool castsShadow(const Bounds& piece);

/// The trees and `scenery`, as far as they lie near the field. Further out, one stray tree would blur every shadow.
Bounds shadowCastersOf(const Batches& batches, Bounds scenery);

/// None where nothing casts a shadow, or the sun is too weak to.
std::optional<SunView> sunViewOf(const Bounds& casters, const Lighting& light);

} // namespace grandstand
