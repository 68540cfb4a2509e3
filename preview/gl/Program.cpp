#include "preview/gl/Program.h"

#include "core/base/Error.h"
#include "core/runtime/opengl/ShaderSource.h"

namespace grandstand {

std::string_view previewShader(std::string_view name);

namespace {

struct UniformSetter {
    GLint at;

    void operator()(int value) const { gl().glUniform1i(at, value); }
    void operator()(float value) const { gl().glUniform1f(at, value); }
    void operator()(glm::ivec2 value) const { gl().glUniform2iv(at, 1, &value.x); }
    void operator()(glm::vec2 value) const { gl().glUniform2fv(at, 1, &value.x); }
    void operator()(glm::vec3 value) const { gl().glUniform3fv(at, 1, &value.x); }
    void operator()(const glm::mat4& value) const { gl().glUniformMatrix4fv(at, 1, GL_FALSE, &value[0].x); }
};

} // namespace

Program::Program(const std::string& name, const std::string& defines) {
    const auto add = [&](QOpenGLShader::ShaderType type, const std::string& file, const std::string& before) {
        const std::string source = "#version 330 core\n" + shaderSource(before, defines, previewShader) +
                                   shaderSource(file, "", previewShader);
        return m_program.addShaderFromSourceCode(type, source.c_str());
    };
    const bool relays = (" " + defines + " ").find(" RELAYED ") != std::string::npos;
    if (!add(QOpenGLShader::Vertex, name + ".vert", relays ? "relaying.glsl" : "") ||
        !add(QOpenGLShader::Fragment, name + ".frag", "") || !m_program.link()) {
        throw Error{"The graphics driver cannot compile the " + name + " shader: " + m_program.log().toStdString()};
    }
}

void Program::use(const FrameContext& context) {
    m_program.bind();
    setRenderContext(context);
    if (context.shadow.map != nullptr) {
        set("shadowMap", *context.shadow.map);
        set("toShadowMap", context.shadow.fromWorld);
        set("shadowTexel", context.shadow.texelMetres);
    }
}

void Program::set(const char* name, const Texture& texture) {
    const int unit = m_units.try_emplace(name, 1 + static_cast<int>(m_units.size())).first->second;
    gl().glActiveTexture(GL_TEXTURE0 + unit);
    texture.bind();
    set(name, unit);
    // Uploads bind to the active unit, so that one is kept free.
    gl().glActiveTexture(GL_TEXTURE0);
}

void Program::set(const char* name, const Uniform& value) {
    std::visit(UniformSetter{location(name)}, value);
}

GLint Program::location(const char* name) {
    const auto [entry, added] = m_locations.try_emplace(name);
    if (added) {
        entry->second = m_program.uniformLocation(name);
    }
    return entry->second;
}

Program& Programs::use(const std::string& name, const std::string& defines, const FrameContext& context) {
    const std::string all = defines + (context.multisampled() ? " MULTISAMPLED" : "") +
                            (context.shadow.map != nullptr ? " SHADOWED" : "") +
                            (context.light.floodlit > 0 ? " FLOODLIT" : "");
    Program& program = m_programs.try_emplace({name, all}, name, all).first->second;
    program.use(context);
    return program;
}

} // namespace grandstand
