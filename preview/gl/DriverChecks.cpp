#include "preview/gl/DriverChecks.h"

#include "core/base/Error.h"
#include "preview/gl/GlFunctions.h"

namespace grandstand {
namespace {

std::string pixelsText(QSize size) {
    return std::to_string(size.width()) + " x " + std::to_string(size.height());
}

std::string glCodeText(GLenum code) {
    return QString::asprintf("0x%04X", code).toStdString();
}

} // namespace

int driverLimit(GLenum name) {
    GLint limit = 0;
    gl().glGetIntegerv(name, &limit);
    return limit;
}

int largestFramebufferSide() {
    std::array<GLint, 2> viewport{};
    gl().glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    return std::min(
        {viewport[0], viewport[1], driverLimit(GL_MAX_RENDERBUFFER_SIZE), driverLimit(GL_MAX_TEXTURE_SIZE)});
}

void requireTextureSize(const std::string& what, QSize size, int layers) {
    if (const int limit = driverLimit(GL_MAX_TEXTURE_SIZE); std::max(size.width(), size.height()) > limit) {
        throw Error{"The graphics driver allows textures of up to " + std::to_string(limit) + " pixels each way, and " +
                    what + " needs " + pixelsText(size) + "."};
    }
    if (const int limit = driverLimit(GL_MAX_ARRAY_TEXTURE_LAYERS); layers > limit) {
        throw Error{"The graphics driver allows textures of up to " + std::to_string(limit) + " layers, and " + what +
                    " needs " + std::to_string(layers) + "."};
    }
}

void requireFramebufferSize(QSize size) {
    if (const int limit = largestFramebufferSide(); std::max(size.width(), size.height()) > limit) {
        throw Error{"The graphics driver draws pictures of up to " + std::to_string(limit) +
                    " pixels each way, and this one is " + pixelsText(size) + "."};
    }
}

void bindFramebuffer(QOpenGLFramebufferObject& framebuffer) {
    if (!framebuffer.bind()) {
        const int samples = framebuffer.format().samples();
        const std::string what = "a picture of " + pixelsText(framebuffer.size()) +
                                 (samples > 0 ? " with " + std::to_string(samples) + " samples a pixel" : "");
        requireNoGlError(what);
        throw Error{"The graphics driver cannot make " + what + "."};
    }
}

void requireCompleteFramebuffer(const std::string& what) {
    if (const GLenum status = gl().glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER); status != GL_FRAMEBUFFER_COMPLETE) {
        requireNoGlError(what);
        throw Error{"The graphics driver cannot draw into " + what + " (framebuffer status " + glCodeText(status) +
                    ")."};
    }
}

GLenum takeGlErrors() {
    // A context that is lost may report errors for ever.
    constexpr int mostErrors = 16;
    GLenum worst = GL_NO_ERROR;
    for (int count = 0; count < mostErrors; ++count) {
        const GLenum error = gl().glGetError();
        if (error == GL_NO_ERROR) {
            break;
        }
        worst = worst == GL_NO_ERROR || error == GL_OUT_OF_MEMORY ? error : worst;
    }
    return worst;
}

void requireNoGlError(const std::string& what) {
    const GLenum error = takeGlErrors();
    if (error == GL_OUT_OF_MEMORY) {
        throw Error{"There is not enough graphics memory for " + what + "."};
    }
    if (error != GL_NO_ERROR) {
        throw Error{"The graphics driver refused " + what + " (OpenGL error " + glCodeText(error) + ")."};
    }
}

} // namespace grandstand
