#include "Screenshot.h"

#include "Checks.h"

#include <stb_image_write.h>

#include <stdexcept>
#include <utility>
#include <vector>

namespace {

GLuint makeFramebuffer(int width, int height, int samples) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const auto& [attachment, format] :
         {std::pair(GL_COLOR_ATTACHMENT0, GL_RGBA8), {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24}}) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }
    requireCompleteFramebuffer("the screenshot");
    return framebuffer;
}

} // namespace

void saveScreenshot(const char* file, int width, int height, const std::function<void(const Target&)>& draw) {
    const GLuint multisampled = makeFramebuffer(width, height, samplesPerPixel);
    draw({.framebuffer = multisampled, .width = width, .height = height});
    const GLuint resolved = makeFramebuffer(width, height, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);

    constexpr int channels = 3;
    std::vector<unsigned char> pixels(std::size_t{channels} * width * height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png(file, width, height, channels, pixels.data(), 0) == 0) {
        throw std::runtime_error(file + std::string(": cannot be written"));
    }
}
