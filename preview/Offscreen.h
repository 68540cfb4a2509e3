#pragma once

#include "preview/Renderer.h"

class QImage;

namespace grandstand {

/// Draws pictures with no window. Needs a `QGuiApplication`.
class Offscreen {
public:
    /// Fails where there is no OpenGL 3.3.
    static Result<std::unique_ptr<Offscreen>> create();
    ~Offscreen();

    /// Returns when the picture is finished.
    Result<> draw(const Shared<Pack>& pack, const Frame& frame);
    /// The last picture drawn.
    QImage picture();

private:
    struct State;
    Offscreen();

    std::unique_ptr<State> m_state;
};

} // namespace grandstand
