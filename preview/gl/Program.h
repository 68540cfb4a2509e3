#pragma once

#include "preview/FrameSettings.h"
#include "preview/gl/Texture.h"

#include <QOpenGLShaderProgram>

#include <map>
#include <unordered_map>

namespace grandstand {

/// A linked pair of shaders. Uniforms are named by string literals, and one that the shaders lack is ignored.
class Program : public UniformSink {
public:
    /// Compiles `name`.vert and `name`.frag with each of `defines`, which spaces separate. The define RELAYED puts
    /// `relaying.glsl` before the vertex shader. Throws `Error` on failure.
    Program(const std::string& name, const std::string& defines);

    /// Binds the program, and sets the camera and the light.
    void use(const FrameContext& context);

    void set(const char* name, const Uniform& value) override;
    void set(const char* name, double value) { set(name, Uniform(static_cast<float>(value))); }
    void set(const char* name, int value) { set(name, Uniform(value)); }
    void set(const char* name, const Texture& texture);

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
