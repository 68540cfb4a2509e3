#include "Checks.h"

#include "OpenGl.h"

#include <algorithm>
#include <stdexcept>

namespace {

void requireWithin(GLenum limitName, int needed, const std::string& what, const std::string& unit) {
    GLint limit = 0;
    glGetIntegerv(limitName, &limit);
    if (needed > limit) {
        throw std::runtime_error(what + " needs " + std::to_string(needed) + " " + unit +
                                 ", and the graphics driver allows " + std::to_string(limit));
    }
}

} // namespace

void requireSuccess(const gs_player* player, bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error(gs_last_error(player));
    }
}

void requireTextureSize(const std::string& what, int width, int height, int layers) {
    requireWithin(GL_MAX_TEXTURE_SIZE, std::max(width, height), what, "pixels on a side");
    requireWithin(GL_MAX_ARRAY_TEXTURE_LAYERS, layers, what, "layers");
}

void requireCompleteFramebuffer(const std::string& what) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the graphics driver cannot draw into " + what);
    }
}

void requireNoError(const std::string& what) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        throw std::runtime_error("there is not enough graphics memory for " + what);
    }
    if (error != GL_NO_ERROR) {
        throw std::runtime_error("the graphics driver refused " + what + ", with OpenGL error " +
                                 std::to_string(error));
    }
}
