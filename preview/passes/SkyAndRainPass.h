#pragma once

#include "preview/gl/Geometry.h"
#include "preview/gl/Program.h"

namespace grandstand {

/// Draws the sky and the rain.
class SkyAndRainPass {
public:
    SkyAndRainPass();

    void drawSky(const FrameContext& context, Programs& programs, Quads& quads) const;
    /// To be blended over all else.
    static void drawRain(const FrameContext& context, Programs& programs, Quads& quads);

private:
    Texture m_cloudNoise;
};

} // namespace grandstand
