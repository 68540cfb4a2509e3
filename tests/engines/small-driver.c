/* Preloaded, this makes the graphics driver claim textures of at most 256 pixels each way. */
#define _GNU_SOURCE
#include <GL/gl.h>
#include <dlfcn.h>

void glGetIntegerv(GLenum name, GLint* values) {
    void (*real)(GLenum, GLint*) = dlsym(RTLD_NEXT, "glGetIntegerv");
    real(name, values);
    if (name == GL_MAX_TEXTURE_SIZE) {
        *values = 256;
    }
}
