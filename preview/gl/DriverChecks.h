#pragma once

#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QSize>

#include <string>

// OpenGL skips a call that it cannot carry out, and draws on. Each `require` here throws an `Error` that says why.
// `what` is a noun phrase, such as "the shadow map".

namespace grandstand {

/// The value of a limit such as `GL_MAX_TEXTURE_SIZE`.
int driverLimit(GLenum name);
/// The longest side of a picture that can be drawn at once.
int largestFramebufferSide();

void requireTextureSize(const std::string& what, QSize size, int layers = 1);
void requireFramebufferSize(QSize size);
/// Binds a picture's framebuffer, and requires that the driver could make it.
void bindFramebuffer(QOpenGLFramebufferObject& framebuffer);
/// Of the framebuffer that is bound.
void requireCompleteFramebuffer(const std::string& what);
/// Of all calls since the last check.
void requireNoGlError(const std::string& what);

/// Returns the first of the errors that were waiting, or that of memory if it is among them.
GLenum takeGlErrors();

} // namespace grandstand
