#pragma once

#include "Renderer.h"

#include <functional>

/// Saves what `draw` draws as a PNG file. It draws off screen, since a window may be covered or cut to the screen.
void saveScreenshot(const char* file, int width, int height, const std::function<void(const Target&)>& draw);
