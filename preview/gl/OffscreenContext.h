#pragma once

#include "core/base/Error.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <optional>

namespace grandstand {

/// An OpenGL context of its own, and a framebuffer that no window shows. Needs a `QGuiApplication`.
class OffscreenContext {
public:
    explicit OffscreenContext(const QSurfaceFormat& format);
    ~OffscreenContext();

    /// False where the driver lacks the format's version.
    bool makeCurrent();
    /// Makes it current, with a framebuffer of `size` to draw into.
    Result<> bind(QSize size);
    /// What was drawn since `bind`. Null where there is no memory for it.
    QImage picture();

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    bool m_isUsable = false;
    std::optional<QOpenGLFramebufferObject> m_framebuffer;
};

} // namespace grandstand
