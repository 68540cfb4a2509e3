/* Preloaded, this prints a line for each update of the runtime, and for each draw of more than one instance. */
#define _GNU_SOURCE
#include <GL/gl.h>
#include <dlfcn.h>
#include <grandstand.h>
#include <stdio.h>

const gs_frame* gs_evaluate(gs_player* player, double time) {
    const gs_frame* (*real)(gs_player*, double) = dlsym(RTLD_NEXT, "gs_evaluate");
    puts("update");
    return real(player, time);
}

const gs_frame* gs_update(gs_player* player, double time, const gs_camera* camera) {
    const gs_frame* (*real)(gs_player*, double, const gs_camera*) = dlsym(RTLD_NEXT, "gs_update");
    puts("update");
    return real(player, time, camera);
}

void glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void* indices, GLsizei instances) {
    void (*real)(GLenum, GLsizei, GLenum, const void*, GLsizei) = dlsym(RTLD_NEXT, "glDrawElementsInstanced");
    if (instances > 1) {
        puts("instanced draw");
    }
    real(mode, count, type, indices, instances);
}
