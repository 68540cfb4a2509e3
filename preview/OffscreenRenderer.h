#pragma once

#include "preview/Renderer.h"

class QImage;

namespace grandstand {

/// The longest side of a captured picture, in pixels.
inline constexpr int maxCaptureSide = 16384;

/// Draws pictures with no window. Needs a `QGuiApplication`.
class OffscreenRenderer {
public:
    /// Fails where there is no OpenGL 3.3.
    static Result<std::unique_ptr<OffscreenRenderer>> create();
    ~OffscreenRenderer();

    /// Returns when the picture is finished.
    Result<> draw(const Shared<Pack>& pack, const Frame& frame);
    /// The last picture drawn.
    QImage picture();
    /// Draws a picture in tiles, so that it may be larger than a framebuffer. `onTile` is told the share that is done,
    /// and stops the drawing by returning false, which gives a null picture.
    Result<QImage> capture(const Shared<Pack>& pack, Frame frame, const std::function<bool(double)>& onTile);

private:
    struct State;
    OffscreenRenderer();

    std::unique_ptr<State> m_state;
};

} // namespace grandstand
