#pragma once

#include "OpenGl.h"

#include <grandstand.h>

/// One of the contents' textures, on the GPU. Throws where it cannot be read, or the driver cannot hold it.
GLuint loadTexture(gs_player* player, const gs_texture& texture);

GLenum targetOf(const gs_texture& texture);

/// Into the texture that is bound.
void uploadTable(const gs_texture& table);
