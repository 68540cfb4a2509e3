#pragma once

#include "OpenGl.h"

#include <grandstand.h>

#include <map>
#include <string>
#include <vector>

/// Texture units. A program's other samplers take those from `firstFreeUnit` on.
constexpr GLint pictureUnit = 0;
constexpr GLint shadowMapUnit = 1;
constexpr GLint firstFreeUnit = 2;

struct Program {
    GLuint id = 0;
    /// By the sampler's name.
    std::map<std::string, GLint> units;
};

/// In the order of the contents' programs.
using Programs = std::vector<Program>;

/// `defines` are lines of GLSL. Both throw the driver's complaint.
GLuint compileProgram(const gs_program& source, const std::string& defines);
Programs compilePrograms(const gs_contents& contents, const std::string& defines);
