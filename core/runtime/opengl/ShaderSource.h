#pragma once

#include <string>

namespace grandstand {

/// The text of a file of core/runtime/shaders/opengl or of the shader library's GLSL form, or nothing. The files fit
/// GLSL 3.30 and GLSL ES 3.00, and have no `#version` line.
std::string_view runtimeShader(std::string_view name);

/// A line for each of `defines`, which spaces separate and which may be `NAME=value`. Then the file, in which a line
/// `#include "name"` stands for that file. A file that `preferred` has replaces the runtime's.
std::string shaderSource(const std::string& name, const std::string& defines,
                         std::string_view (*preferred)(std::string_view) = runtimeShader);

} // namespace grandstand
