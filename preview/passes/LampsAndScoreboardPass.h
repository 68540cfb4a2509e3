#pragma once

#include "preview/gl/Geometry.h"
#include "preview/gl/Program.h"

#include <QStringList>

namespace grandstand {

/// Draws what shines: the floodlights' lamps and the scoreboards.
class LampsAndScoreboardPass {
public:
    void drawPanels(const Pack& pack, const FrameContext& context, Programs& programs, Quads& quads);
    /// To be blended over all else.
    static void drawGlare(const Pack& pack, const FrameContext& context, Programs& programs, Quads& quads);

private:
    void updateScreen(const Pack& pack, const FrameContext& context);

    Texture m_screen;
    /// The texts and colours on the screen.
    QStringList m_shown;
};

} // namespace grandstand
