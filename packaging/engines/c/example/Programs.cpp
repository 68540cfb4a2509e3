#include "Programs.h"

#include <array>
#include <span>
#include <stdexcept>

GLuint compileProgram(const gs_program& source, const std::string& defines) {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    std::string complaints;
    for (const auto& [type, text] :
         {std::pair(GL_VERTEX_SHADER, source.vertex), {GL_FRAGMENT_SHADER, source.fragment}}) {
        const GLuint shader = glCreateShader(type);
        const std::array lines{"#version 330 core\n", defines.c_str(), text};
        glShaderSource(shader, lines.size(), lines.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        complaints += log.data();
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the driver cannot compile the shader ") + source.name + ": " +
                                 complaints + log.data());
    }
    return program;
}

Programs compilePrograms(const gs_contents& contents, const std::string& defines) {
    Programs programs;
    for (const gs_program& source : std::span(contents.programs, contents.program_count)) {
        programs.push_back({.id = compileProgram(source, defines), .units = {}});
    }
    return programs;
}
