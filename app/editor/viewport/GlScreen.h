#pragma once

#include "core/base/Error.h"

#include <functional>

class QWidget;

namespace grandstand {

/// A child widget that shows what OpenGL draws. It leaves the mouse to its parent.
class GlScreen {
public:
    struct Hooks {
        /// These two are called with the context current.
        std::function<void()> begin;
        std::function<void()> draw;
        /// The context is about to go, though `begin` may follow with another.
        std::function<void()> end;
        /// Called in place of `draw` where there is nothing to draw into.
        std::function<void(const Error&)> fail;
    };

    virtual ~GlScreen() = default;

    virtual QWidget& widget() = 0;
    /// Draws anew, when the window is next painted.
    virtual void redraw() = 0;
    virtual void makeCurrent() = 0;
};

enum class Graphics { None, Software, Card };

/// What gives OpenGL 3.3 here. The first call tries it out.
Graphics graphicsOnOffer();

/// `parent` owns it. An OpenGL widget has OpenGL compose its whole window at every repaint, which takes some 20 ms
/// without a graphics card. So there the picture is copied into a plain widget instead. GRANDSTAND_SCREEN, as `copied`
/// or `composed`, overrides the choice.
GlScreen* makeScreen(QWidget& parent, const GlScreen::Hooks& hooks);

} // namespace grandstand
