#pragma once

#include <string_view>

namespace grandstand {

/// The text of a file in core/runtime/shaders, or nothing. The files fit GLSL 3.30 and GLSL ES 3.00 and have no
/// `#version` line. A line `#include "name"` stands for that file; `finish.glsl` is the one that an engine replaces.
std::string_view runtimeShader(std::string_view name);

} // namespace grandstand
