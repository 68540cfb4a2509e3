#pragma once

#include "preview/Frame.h"
#include "preview/gl/Texture.h"

#include <QOpenGLShaderProgram>

#include <map>
#include <unordered_map>

namespace grandstand {

/// A linked pair of shaders. Uniforms are named by string literals, and one that the shaders lack is ignored.
class Program {
public:
    /// Compiles `name`.vert and `name`.frag with each of `defines`, which spaces separate. Throws `Error` on failure.
    Program(const std::string& name, const std::string& defines);

    /// Binds the program, and sets the camera and the light.
    void use(const FrameContext& context);

    void set(const char* name, int value) { gl().glUniform1i(location(name), value); }
    void set(const char* name, float value) { gl().glUniform1f(location(name), value); }
    void set(const char* name, double value) { set(name, static_cast<float>(value)); }
    void set(const char* name, glm::ivec2 value) { gl().glUniform2iv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec2 value) { gl().glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) { gl().glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) { gl().glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) {
        gl().glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const Texture& texture);
    /// The uniforms of `sheet.glsl`.
    void setCellsOf(const Sheet& sheet);

private:
    GLint location(const char* name);

    QOpenGLShaderProgram m_program;
    std::unordered_map<std::string_view, GLint> m_locations;
    std::unordered_map<std::string_view, int> m_units;
};

/// Compiles each variant of each program when it is first used.
class Programs {
public:
    Program& use(const std::string& name, const std::string& defines, const FrameContext& context);

private:
    std::map<std::pair<std::string, std::string>, Program> m_programs;
};

} // namespace grandstand
