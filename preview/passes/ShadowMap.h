#pragma once

#include "preview/FrameSettings.h"
#include "preview/gl/Texture.h"

#include <functional>

namespace grandstand {

/// The depths that the sun sees, drawn again only when the sun or what casts shadows has changed.
class ShadowMap {
public:
    ShadowMap();
    ~ShadowMap();

    /// `scenery` holds the pieces that cast shadows. The pack before must still be alive.
    void setPack(const Batches& batches, const Bounds& scenery);
    /// `drawCasters` is given the frame as the sun sees it. Leaves another framebuffer and viewport bound.
    /// There is no map where the sun is too weak to cast a shadow.
    SunShadow update(const FrameContext& context, const std::function<void(const FrameContext&)>& drawCasters);

private:
    Texture m_depths;
    GLuint m_framebuffer = 0;
    int m_side = 0;
    Bounds m_casters;
    std::uint64_t m_castersKey = 0;
    std::uint64_t m_drawnKey = 0;
    SunShadow m_shadow;
};

} // namespace grandstand
