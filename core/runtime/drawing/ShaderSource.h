#pragma once

#include <string>

namespace grandstand {

/// The text of a file in core/runtime/shaders, or nothing. The files fit GLSL 3.30 and GLSL ES 3.00 and have no
/// `#version` line. A line `#include "name"` stands for that file; `finish.glsl` is the one that an engine replaces.
std::string_view runtimeShader(std::string_view name);

/// A line for each of `defines`, which spaces separate, then the file with all that it includes. `more` gives the text
/// of files that the runtime lacks.
std::string shaderSource(const std::string& name, const std::string& defines,
                         std::string_view (*more)(std::string_view) = runtimeShader);

} // namespace grandstand
