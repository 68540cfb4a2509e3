#pragma once

#include "core/base/Error.h"
#include "core/runtime/drawing/FrameCost.h"
#include "preview/FrameSettings.h"

#include <functional>

class QSurfaceFormat;

namespace grandstand {

/// Draws packs with OpenGL 3.3 core. One context must be current whenever it is made, used or destroyed.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Is called with the stands drawn and the plants to come, and must call `drawCrowd` once.
    using SeatMarks = std::function<void(const std::function<void()>& drawCrowd)>;

    /// Draws into the framebuffer that is bound, which needs a depth buffer. `pack` must have its pictures.
    /// What it shares with the pack drawn last is not uploaded again.
    /// `seatMarks` needs a stencil buffer.
    /// `overlay` draws last, against the scene's depth.
    /// Fails, with the cause, where the driver cannot hold or draw any part of the picture.
    Result<> draw(const Shared<Pack>& pack, const Frame& frame, const SeatMarks& seatMarks = {},
                  const std::function<void()>& overlay = {});
    /// Of the last frame, without its overlay and the shadow map, which is seldom drawn.
    FrameCost lastCost() const;

    /// What a context must offer.
    static QSurfaceFormat surfaceFormat();
    /// Whether the current context draws on the processor.
    static bool isSoftware();

private:
    struct Passes;
    std::unique_ptr<Passes> m_passes;
};

} // namespace grandstand
