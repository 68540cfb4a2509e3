#pragma once

#include <grandstand.h>

#include <string>

/// Throws the library's reason, unless its call `succeeded`.
void requireSuccess(const gs_player* player, bool succeeded);

// OpenGL skips a call that it cannot carry out, and draws on. Each of these throws the reason instead.

void requireTextureSize(const std::string& what, int width, int height, int layers = 1);
/// Of the framebuffer that is bound.
void requireCompleteFramebuffer(const std::string& what);
/// Of all calls since the last check.
void requireNoError(const std::string& what);
